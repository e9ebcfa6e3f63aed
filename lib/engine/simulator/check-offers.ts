import type { Offer } from "../offer";
import type { Random } from "../random";
import type { Ruleset } from "../ruleset";
import type { Actor, SeatId } from "../seats";
import { fieldOutOfBounds } from "./bounds";
import { brief } from "./data";
import { Failure } from "./failure";
import type { Position } from "./game";

function offerProblem(
  ruleset: Ruleset,
  { state, turns }: Position,
  actor: Actor,
  offer: Offer,
  random: Random,
): string | null {
  const { type, turnId, fields, example } = offer;
  if (example.type !== type) return `has an example of type "${example.type}"`;
  if (turnId && !turns.some(({ id, seat }) => id === turnId && seat === actor.seat)) {
    return `answers "${turnId}", which is not an open turn of that seat`;
  }
  const outside = fieldOutOfBounds(fields, example);
  if (outside) return `has an example whose "${outside.name}" is out of bounds`;
  const parsed = ruleset.moves.safeParse(example);
  if (!parsed.success) return `has an example that does not parse (${brief(parsed.error.issues)})`;
  const decision = ruleset.decide(state, actor, parsed.data, random);
  return decision.ok ? null : `has an example that is refused (${brief(decision.refusal)})`;
}

function fail(seat: SeatId, { type, subject, example }: Offer, problem: string): never {
  throw new Failure("offers", `${seat}'s offer ${type} "${subject}" ${problem}: ${brief(example)}`);
}

export function checkOffers(ruleset: Ruleset, position: Position, random: Random): void {
  for (const [seat, offers] of position.offers) {
    const actor: Actor = { seat, by: "self" };
    for (const offer of offers) {
      const first = offers.find((o) => o.type === offer.type && o.subject === offer.subject);
      if (first !== offer) fail(seat, offer, "is made twice");
      const problem = offerProblem(ruleset, position, actor, offer, random);
      if (problem) fail(seat, offer, problem);
    }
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
