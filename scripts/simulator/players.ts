import type { Offer } from "@/lib/engine/offer";
import { pick, type Random } from "@/lib/engine/random";
import type { Ruleset, Turn } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { auditOf } from "./audits";
import { between, chance, pickIfAny, pickWeighted } from "./chance";
import type { Position, Seat } from "./game";

/** How one table likes to play. Tables that differ reach states that one average table never would. */
export interface Temper {
  /** After this many moves it starts to look for an ending. */
  length: number;
  /** The scale of its search for one: the smaller, the sooner it dares. */
  patience: number;
  turnPercent: number;
  defaultPercent: number;
  /** How often it sends an offer's example, which tends to move the game on, instead of filling it in. */
  examplePercent: number;
  /** How much it likes an optional move. */
  liking(offer: Offer): number;
  /** How much it likes one answer to a turn, beside the others. */
  leaning(offer: Offer): number;
}

export const USUAL_LENGTH = 250;
const URGENT = 50;
const OBSESSED_LENGTHS = 4;

export function someTemper(
  ruleset: Ruleset,
  random: Random,
  length = USUAL_LENGTH,
  isObsessed = false,
): Temper {
  const audit = auditOf(ruleset);
  const obsession = (type: string): number => (isObsessed ? (audit.obsession?.[type] ?? 1) : 1);
  const weight = (type: string): number =>
    (audit.weights?.[type] ?? 1) * obsession(type) * pick([0.3, 1, 1, 3], random);
  const weights = new Map(audit.moveTypes.map((type) => [type, weight(type)]));
  const usual = between(Math.round(length * 0.4), Math.round(length * 1.6), random);
  return {
    length: isObsessed && audit.obsession ? length * OBSESSED_LENGTHS : usual,
    patience: length / 25,
    turnPercent: pick([60, 75, 90], random),
    defaultPercent: pick([2, 8, 30], random),
    examplePercent: pick([0, 30, 70], random),
    liking: (offer) => (weights.get(offer.type) ?? 1) * (audit.promise?.(offer) ?? 1),
    leaning: (offer) => obsession(offer.type),
  };
}

export type Intent = { seat: SeatId; offer: Offer } | { turn: Turn };

/**
 * No ruleset says which move ends its game, but any such move carries a warning. A table that is
 * looking for an ending soon likes all of those alike, or it would repeat its favourites for ever.
 */
function appeal(offer: Offer, liking: number, moves: number, { length, patience }: Temper): number {
  if (!offer.warning) return liking;
  if (moves >= length) return liking + ((moves - length) / patience) ** 2;
  return liking * (offer.turnId ? 0.3 : 0.03);
}

interface Whim {
  seat: SeatId;
  offer: Offer;
  weight: number;
}

function optionalMoves(
  { offers }: Position,
  active: Seat[],
  moves: number,
  temper: Temper,
): Whim[] {
  const whims: Whim[] = [];
  const perType = new Map<string, number>();
  for (const { id } of active) {
    for (const offer of offers.get(id) ?? []) {
      if (offer.turnId) continue;
      const weight = appeal(offer, temper.liking(offer), moves, temper);
      whims.push({ seat: id, offer, weight });
      perType.set(offer.type, (perType.get(offer.type) ?? 0) + 1);
    }
  }
  // A type's weight is shared among its offers, or one with many subjects would crowd out the rest.
  for (const whim of whims) whim.weight /= perType.get(whim.offer.type) ?? 1;
  return whims;
}

/** What happens next among the `active` seats. Only defaults answer for the others. */
export function someIntent(
  position: Position,
  active: Seat[],
  moves: number,
  temper: Temper,
  random: Random,
): Intent | undefined {
  const turn = pickIfAny(position.turns, random);
  const whim = pickWeighted(
    optionalMoves(position, active, moves, temper),
    (it) => it.weight,
    random,
  );
  // A move that is on offer for a moment would mostly be missed, so a strong liking can't wait.
  const isUrgent = whim && temper.liking(whim.offer) >= URGENT;
  if (!turn || (whim && (isUrgent || !chance(temper.turnPercent, random)))) return whim;
  const isActive = active.some(({ id }) => id === turn.seat);
  if (!isActive || chance(temper.defaultPercent, random)) return { turn };

  const answers = position.offers.get(turn.seat)?.filter(({ turnId }) => turnId === turn.id) ?? [];
  const offer = pickWeighted(
    answers,
    (answer) => appeal(answer, temper.leaning(answer), moves, temper),
    random,
  );
  return offer ? { seat: turn.seat, offer } : { turn };
}
