import type { Offer } from "@/lib/engine/offer";
import type { Random } from "@/lib/engine/random";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { covers, overstep } from "./bounds";
import { pickIfAny } from "./chance";
import { brief } from "./data";
import { Failure } from "./failure";
import type { Position, Typed } from "./game";

const UNKNOWN_SEAT = "seat-stranger";
/** Enough to hold offers from many turns ago, as a page left open would. */
const MAX_STALE_OFFERS = 64;

/** Offers that seats once had. */
export type StaleOffers = Map<SeatId, Offer[]>;

function rememberOffer(stale: StaleOffers, seat: SeatId, offer: Offer, random: Random): void {
  const offers = stale.get(seat) ?? [];
  offers[offers.length < MAX_STALE_OFFERS ? offers.length : random.below(MAX_STALE_OFFERS)] = offer;
  stale.set(seat, offers);
}

/** If `seat` has no offer for the move, checks that it is refused, and returns it parsed. */
function expectRefused(
  ruleset: Ruleset,
  { state, offers }: Position,
  seat: SeatId,
  [source, sent]: [source: string, sent: object | undefined],
  random: Random,
): Typed[] {
  const own = offers.get(seat) ?? [];
  if (!sent || own.some((offer) => covers(offer, sent as Typed))) return [];
  const move = ruleset.moves.safeParse(sent).data;
  if (!move) return [];
  if (!ruleset.decide(state, { seat, by: "self" }, move, random).ok) return [move];

  // Parsing may add or drop properties, so that the move matches an offer after all.
  const parsed = own.map((offer) => ({ ...offer, example: ruleset.moves.parse(offer.example) }));
  if (parsed.some((offer) => covers(offer, move))) return [];
  throw new Failure("unoffered", `${seat} was allowed ${source}: ${brief(sent)}`);
}

/**
 * Sends moves that nobody offered to `seat`, and moves from outside the table. A refusal can change
 * nothing, since the state is frozen. Returns what `seat` was refused.
 */
export function checkUnoffered(
  ruleset: Ruleset,
  before: Position,
  after: Position,
  seat: SeatId,
  stale: StaleOffers,
  random: Random,
): Typed[] {
  const offerOf = (id: SeatId | undefined, { offers }: Position): Offer | undefined =>
    pickIfAny(offers.get(id ?? "") ?? [], random);
  const staleOf = (id: SeatId): Typed | undefined =>
    pickIfAny(stale.get(id) ?? [], random)?.example;

  const others = after.seats.filter(({ id }) => id !== seat);
  const foreign = offerOf(pickIfAny(others, random)?.id, after)?.example;
  expectRefused(ruleset, after, UNKNOWN_SEAT, ["a move without a seat", foreign], random);
  const retired = pickIfAny(after.retired, random);
  if (retired) {
    expectRefused(ruleset, after, retired, ["a move after retiring", staleOf(retired)], random);
    expectRefused(ruleset, after, retired, ["a move after retiring", foreign], random);
  }

  const own = offerOf(seat, after);
  const recent = offerOf(seat, before);
  const probes: [string, object | undefined][] = [
    ["another seat's move", foreign],
    ["a move that is no longer offered", recent?.example],
    ["a move that is no longer offered", staleOf(seat)],
    ["a move outside its offer's bounds", own && overstep(own, random)],
  ];
  if (recent) rememberOffer(stale, seat, recent, random);
  return probes.flatMap((probe) => expectRefused(ruleset, after, seat, probe, random));
}

/** The commonest stale move of all is the one just made, sent again. */
export function checkRepeat(
  ruleset: Ruleset,
  after: Position,
  seat: SeatId,
  move: Typed,
  random: Random,
): void {
  expectRefused(ruleset, after, seat, ["to repeat a move that is no longer offered", move], random);
}
