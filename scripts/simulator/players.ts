import type { Offer } from "@/lib/engine/offer";
import { pick, type Random } from "@/lib/engine/random";
import type { Ruleset, Turn } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { auditOf } from "./audits";
import { between, chance, pickIfAny, pickWeighted } from "./chance";
import type { Position, Seat } from "./game";

/** How one simulated table plays. Varied styles reach states that an average one never would. */
export interface PlayStyle {
  /** After this many moves, the table starts to favour moves that may end the game. */
  length: number;
  /** Over how many further moves that preference builds up. Smaller values end the game sooner. */
  endingRamp: number;
  /** How often to answer an open turn instead of making an optional move. */
  turnPercent: number;
  /** How often a turn is answered by its default. */
  defaultPercent: number;
  /** How often to send an offer's example, which tends to move the game on, and not random values. */
  examplePercent: number;
  /** The weight with which an optional move is picked. */
  optionalWeight(offer: Offer): number;
  /** The weight with which one of the answers to a turn is picked. */
  answerWeight(offer: Offer): number;
}

export const USUAL_LENGTH = 250;
const URGENT_WEIGHT = 50;
const OBSESSED_LENGTHS = 4;

export function randomPlayStyle(
  ruleset: Ruleset,
  random: Random,
  length = USUAL_LENGTH,
  isObsessed = false,
): PlayStyle {
  const audit = auditOf(ruleset);
  const obsession = (type: string): number => (isObsessed ? (audit.obsession?.[type] ?? 1) : 1);
  const weight = (type: string): number =>
    (audit.weights?.[type] ?? 1) * obsession(type) * pick([0.3, 1, 1, 3], random);
  const weights = new Map(audit.moveTypes.map((type) => [type, weight(type)]));
  const usual = between(Math.round(length * 0.4), Math.round(length * 1.6), random);
  return {
    length: isObsessed && audit.obsession ? length * OBSESSED_LENGTHS : usual,
    endingRamp: length / 25,
    turnPercent: pick([60, 75, 90], random),
    defaultPercent: pick([2, 8, 30], random),
    examplePercent: pick([0, 30, 70], random),
    optionalWeight: (offer) => (weights.get(offer.type) ?? 1) * (audit.promise?.(offer) ?? 1),
    answerWeight: (offer) => obsession(offer.type),
  };
}

export type Action = { seat: SeatId; offer: Offer } | { turn: Turn };

/**
 * A ruleset doesn't say which move ends its game, but any such move has a warning. So moves with a
 * warning are rare until the game reaches its intended length. After that they all gain the same
 * growing weight, or the table would repeat its favourite moves for ever.
 */
function adjustForWarning(
  offer: Offer,
  optionalWeight: number,
  moves: number,
  { length, endingRamp }: PlayStyle,
): number {
  if (!offer.warning) return optionalWeight;
  if (moves >= length) return optionalWeight + ((moves - length) / endingRamp) ** 2;
  return optionalWeight * (offer.turnId ? 0.3 : 0.03);
}

interface WeightedMove {
  seat: SeatId;
  offer: Offer;
  weight: number;
}

function optionalMoves(
  { offers }: Position,
  active: Seat[],
  moves: number,
  style: PlayStyle,
): WeightedMove[] {
  const candidates: WeightedMove[] = [];
  const perType = new Map<string, number>();
  for (const { id } of active) {
    for (const offer of offers.get(id) ?? []) {
      if (offer.turnId) continue;
      const weight = adjustForWarning(offer, style.optionalWeight(offer), moves, style);
      candidates.push({ seat: id, offer, weight });
      perType.set(offer.type, (perType.get(offer.type) ?? 0) + 1);
    }
  }
  // A type's weight is shared among its offers, or one with many subjects would crowd out the rest.
  for (const move of candidates) move.weight /= perType.get(move.offer.type) ?? 1;
  return candidates;
}

/** Picks the next move of an `active` seat, or a default. Other seats' turns always get a default. */
export function chooseAction(
  position: Position,
  active: Seat[],
  moves: number,
  style: PlayStyle,
  random: Random,
): Action | undefined {
  const turn = pickIfAny(position.turns, random);
  const optional = pickWeighted(
    optionalMoves(position, active, moves, style),
    (it) => it.weight,
    random,
  );
  // A heavily weighted move goes before any open turn, because it may be on offer only briefly.
  const isUrgent = optional && style.optionalWeight(optional.offer) >= URGENT_WEIGHT;
  if (!turn || (optional && (isUrgent || !chance(style.turnPercent, random)))) return optional;
  const isActive = active.some(({ id }) => id === turn.seat);
  if (!isActive || chance(style.defaultPercent, random)) return { turn };

  const answers = position.offers.get(turn.seat)?.filter(({ turnId }) => turnId === turn.id) ?? [];
  const offer = pickWeighted(
    answers,
    (answer) => adjustForWarning(answer, style.answerWeight(answer), moves, style),
    random,
  );
  return offer ? { seat: turn.seat, offer } : { turn };
}
