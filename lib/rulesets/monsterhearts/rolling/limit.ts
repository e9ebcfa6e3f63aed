import { oneOf, option, when } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { isPc, required, stringsHeld } from "../core/lookup";
import type { QuestionOf } from "../core/prompts";
import type { Roll, SceneId } from "../core/roll-state";
import type { Character, Pc, State } from "../core/state";
import { leverageOf, usefulSpends } from "./leverage";

// The limit on Strings that comes with a roll. It answers for the roller, so that the target can
// fight the whole roll out in one visit.

const COUNTS = [1, 2, 3];
/** Enough to lift a near miss and answer once, without emptying a hand. */
const SUGGESTED = 2;

export function withoutLimit({ limit: _, ...roll }: Roll): Roll {
  return roll;
}

/** What the roller's limit spends now, or `null` to leave the turn to them. */
export function spendWithinLimit(
  state: State,
  roll: Roll,
  { chances }: QuestionOf<"strings">,
): number | null {
  const limit = required(roll.limit);
  const spends = usefulSpends(required(roll.dice), required(leverageOf(state, roll, "you")));
  const most = spends.findLast((count) => count <= limit);
  // Whoever has just thrown the dice is still at the table, so asking for more costs no wait.
  const isWorthAsking = chances === 0 && limit > 0 && spends.length > 0;
  return most ?? (isWorthAsking ? null : 0);
}

/**
 * The limit's field and its preselected value. It is asked only against someone who can fight back,
 * and not of a player whose standing order already answers.
 */
export function limitQuestion(
  state: State,
  pc: Pc,
  scene: SceneId,
  targets: Character[],
  moves: string[],
): { field: Field; limit: number } | undefined {
  const hasOrder = state.orders.some(
    (order) =>
      order.character === pc.id &&
      order.mine !== "ask" &&
      (order.roll === null ? order.scene === scene : order.roll === "next"),
  );
  const rivals = targets
    .filter((other) => isPc(other) && stringsHeld(state, other.id, pc.id) > 0)
    .map(({ id }) => ({ id, held: stringsHeld(state, pc.id, id) }))
    .filter(({ held }) => held > 0);
  if (hasOrder || rivals.length === 0 || moves.length === 0) return;

  const against = (suits: (held: number) => boolean, choice: Option): Option[] => {
    const ids = rivals.filter(({ held }) => suits(held)).map(({ id }) => id);
    return ids.length > 0 ? [{ ...choice, ...when("target", ...ids) }] : [];
  };
  const hands = [...new Set(rivals.map(({ held }) => held))];
  // A form falls back on the first option, which has to be 1 for someone who holds only that.
  const options = [
    ...COUNTS.flatMap((count) => against((held) => held >= count, option(count, `${count}`))),
    ...hands
      .filter((all) => !COUNTS.includes(all))
      .flatMap((all) => against((held) => held === all, option(all, `All ${all}`))),
    option(0, "None"),
    option(null, "Ask me"),
  ];
  const field = oneOf("limit", "Strings to spend, at most", options, {
    ...when("target", ...rivals.map(({ id }) => id)),
    needs: [{ move: moves }],
    hint: ["Secret, and spent only for a better result."],
  });
  return { field, limit: Math.min(SUGGESTED, Math.max(...hands)) };
}
