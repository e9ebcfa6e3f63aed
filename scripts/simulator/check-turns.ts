import type { Random } from "@/lib/engine/random";
import type { Ruleset, Turn } from "@/lib/engine/ruleset";
import { hears } from "@/lib/engine/seats";
import { step } from "@/lib/engine/step";
import { brief } from "./data";
import { Failure } from "./failure";
import type { Position } from "./game";

function defaultProblem(
  ruleset: Ruleset,
  state: unknown,
  turn: Turn,
  random: Random,
): string | null {
  const parsed = ruleset.moves.safeParse(turn.default);
  if (!parsed.success) return `has a default that does not parse (${brief(parsed.error.issues)})`;
  const result = step(ruleset, state, { seat: turn.seat, by: "default" }, parsed.data, random);
  if (!result.ok) return `has a default that is refused (${brief(result.refusal)})`;
  const isOpen = ruleset.turns(result.state).some(({ id }) => id === turn.id);
  return isOpen ? "is still open after its default" : null;
}

function turnProblem(
  turn: Turn,
  before: Position,
  after: Position,
  used: Set<string>,
): string | null {
  if (after.turns.find(({ id }) => id === turn.id) !== turn) return "shares its id with another";
  const earlier = before.turns.find(({ id }) => id === turn.id);
  const continues = earlier?.seat === turn.seat && earlier.kind === turn.kind;
  if (used.has(turn.id) && !continues) return "reuses the id of an earlier turn";

  const seat = after.seats.find(({ id }) => id === turn.seat);
  if (!seat) return "waits for a seat that is not at the table";
  if (!hears(turn.audience, seat)) return "is hidden from its own seat";
  const isOffered = after.offers.get(seat.id)?.some(({ turnId }) => turnId === turn.id);
  return isOffered ? null : "has no offer that answers it";
}

/** Adds the open turns' ids to `used`. */
export function checkTurns(
  ruleset: Ruleset,
  before: Position,
  after: Position,
  used: Set<string>,
  random: Random,
): void {
  for (const turn of after.turns) {
    const problem =
      turnProblem(turn, before, after, used) ?? defaultProblem(ruleset, after.state, turn, random);
    if (problem) {
      throw new Failure("turns", `${turn.seat}'s ${turn.kind} turn "${turn.id}" ${problem}.`);
    }
    used.add(turn.id);
  }
}
