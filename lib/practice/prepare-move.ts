import { seededRandom, type Random } from "@/lib/engine/random";
import type { MoveStep } from "@/lib/engine/script";
import { step as stepEngine } from "@/lib/engine/step";
import { spell, type LoadedGame } from "@/lib/game/loaded-game";
import { ok, refuse, type Result } from "@/lib/platform/result";

const MAX_SHUFFLES = 5_000;

type AnyMove = { type: string };

/**
 * Fills in a script's move from the seat's offer, and finds a seed with which it gives what the
 * script needs. Both are tried on the engine alone, so a refusal has changed nothing.
 */
export function prepareMove(
  table: LoadedGame,
  seat: string,
  step: MoveStep<unknown, AnyMove>,
  random: Random,
): Result<{ move: AnyMove; random: Random }> {
  const { ruleset, state } = table;
  const offers = ruleset.choices(state, seat);
  const offer = offers.find(
    ({ type, subject }) => type === step.move.type && subject === (step.subject ?? subject),
  );
  if (!offer) {
    return refuse("refused", `It isn't among: ${offers.map(({ type }) => type).join(", ")}.`);
  }
  const move = ruleset.moves.parse({ ...offer.example, ...step.move });
  const { needs } = step;
  // Without a need, the real shuffle is left for the real move: legality never depends on it.
  const nextSeed = (): number => (needs ? random.below(2 ** 32) : 0);
  for (let shuffles = 0; shuffles < MAX_SHUFFLES; shuffles++) {
    const seed = nextSeed();
    const tried = stepEngine(ruleset, state, { seat, by: "self" }, move, seededRandom(seed));
    if (!tried.ok) return refuse("refused", spell(table, tried.refusal.says));
    if (!needs) return ok({ move, random });
    if (needs.holds(tried.state)) return ok({ move, random: seededRandom(seed) });
  }
  return refuse("refused", `No shuffle gives what the prose needs: ${needs?.says}.`);
}
