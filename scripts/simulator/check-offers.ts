import type { Offer } from "@/lib/engine/offer";
import type { Random } from "@/lib/engine/random";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Actor, SeatId } from "@/lib/engine/seats";
import { fieldOutOfBounds } from "./bounds";
import { brief, same } from "./data";
import { Failure } from "./failure";
import type { Position, Typed } from "./game";

/** Caches a seat's parsed examples by offer type and subject, since a move changes few offers. */
type ParsedByKey = Map<string, { example: Typed; move: Typed }>;
export type ParsedOffers = Map<SeatId, ParsedByKey>;

function parseExample(ruleset: Ruleset, seat: SeatId, offer: Offer): Typed {
  const parsed = ruleset.moves.safeParse(offer.example);
  if (parsed.success) return parsed.data;
  fail(seat, offer, `has an example that does not parse (${brief(parsed.error.issues)})`);
}

function offerProblem(
  ruleset: Ruleset,
  { state, turns }: Position,
  actor: Actor,
  offer: Offer,
  move: Typed,
  random: Random,
): string | null {
  const { type, turnId, fields, example } = offer;
  if (example.type !== type) return `has an example of type "${example.type}"`;
  if (turnId && !turns.some(({ id, seat }) => id === turnId && seat === actor.seat)) {
    return `answers "${turnId}", which is not an open turn of that seat`;
  }
  const outside = fieldOutOfBounds(fields, example);
  if (outside) return `has an example whose "${outside.name}" is out of bounds`;
  const decision = ruleset.decide(state, actor, move, random);
  return decision.ok ? null : `has an example that is refused (${brief(decision.refusal)})`;
}

function fail(seat: SeatId, { type, subject, example }: Offer, problem: string): never {
  throw new Failure("offers", `${seat}'s offer ${type} "${subject}" ${problem}: ${brief(example)}`);
}

export function checkOffers(
  ruleset: Ruleset,
  position: Position,
  random: Random,
  parsed: ParsedOffers = new Map(),
): void {
  for (const [seat, offers] of position.offers) {
    const actor: Actor = { seat, by: "self" };
    const [before, now]: [ParsedByKey | undefined, ParsedByKey] = [parsed.get(seat), new Map()];
    for (const offer of offers) {
      const { type, subject, example } = offer;
      const key = `${type} ${subject}`;
      if (now.has(key)) fail(seat, offer, "is made twice");
      let known = before?.get(key);
      if (!known || !same(known.example, example)) {
        known = { example, move: parseExample(ruleset, seat, offer) };
      }
      now.set(key, known);
      const problem = offerProblem(ruleset, position, actor, offer, known.move, random);
      if (problem) fail(seat, offer, problem);
    }
    parsed.set(seat, now);
  }
  for (const seat of position.retired) {
    const [offer] = ruleset.choices(position.state, seat);
    if (offer) fail(seat, offer, "is made to a retired seat");
  }
  const canAct = [...position.offers.values()].some((offers) => offers.length > 0);
  // Until the first player sits down, there may be nothing to do but wait.
  if (!canAct && position.seats.length > 1 && ruleset.phase(position.state) !== "over") {
    throw new Failure("stuck", "The game is not over, and nobody can act.");
  }
}
