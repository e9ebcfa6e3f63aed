import { oneOf, option, when } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { count } from "@/lib/engine/phrase";
import { isPc, othersThan, required, stringsHeld } from "../core/lookup";
import type { QuestionOf } from "../core/prompts";
import { refuse, type MhRefusal } from "../core/refusals";
import type { Roll, SceneId } from "../core/roll-state";
import type { Character, Pc, State } from "../core/state";
import { leverageOf, usefulSpends } from "./leverage";

// The limit on Strings that comes with a roll. It answers for the roller, so that the target can
// fight the whole roll out in one visit.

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
  const most = spends.findLast((spend) => spend <= limit);
  // Whoever has just thrown the dice is still at the table, so asking for more costs no wait.
  const isWorthAsking = chances === 0 && limit > 0 && spends.length > 0;
  return most ?? (isWorthAsking ? null : 0);
}

/** The targets who can fight back, and the Strings held on each. None if an order answers already. */
function rivalsOf(
  state: State,
  pc: Pc,
  scene: SceneId,
  targets: Character[],
): { id: string; held: number }[] {
  const hasOrder = state.orders.some(
    (order) =>
      order.character === pc.id &&
      order.mine !== "ask" &&
      (order.roll === null ? order.scene === scene : order.roll === "next"),
  );
  if (hasOrder) return [];
  return targets
    .filter((other) => isPc(other) && stringsHeld(state, other.id, pc.id) > 0)
    .map(({ id }) => ({ id, held: stringsHeld(state, pc.id, id) }))
    .filter(({ held }) => held > 0);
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
  const rivals = rivalsOf(state, pc, scene, targets);
  if (rivals.length === 0 || moves.length === 0) return;

  const against = (suits: (held: number) => boolean, choice: Option): Option[] => {
    const ids = rivals.filter(({ held }) => suits(held)).map(({ id }) => id);
    return ids.length > 0 ? [{ ...choice, ...when("target", ...ids) }] : [];
  };
  const most = Math.max(...rivals.map(({ held }) => held));
  const counts = Array.from({ length: most }, (_, index) => index + 1);
  // A form falls back on the first option, which has to be 1 for someone who holds only that.
  const options = [
    ...counts.flatMap((limit) => against((held) => held >= limit, option(limit, `${limit}`))),
    option(0, "None"),
    option(null, "Ask me"),
  ];
  const field = oneOf("limit", "Strings to spend, at most", options, {
    ...when("target", ...rivals.map(({ id }) => id)),
    needs: [{ move: moves }],
    hint: ["Secret, and spent only for a better result."],
  });
  return { field, limit: Math.min(SUGGESTED, most) };
}

/** A limit that the form would not offer, since it is more Strings than the roller holds. */
export function whyNotLimit(
  state: State,
  pc: Pc,
  scene: SceneId,
  { target, limit }: { target?: Character; limit?: number | null },
): MhRefusal | undefined {
  if (!limit) return;
  const rivals = rivalsOf(state, pc, scene, othersThan(state, pc.id));
  const held = rivals.find(({ id }) => id === target?.id)?.held;
  if (held === undefined || rivals.some((rival) => rival.held >= limit)) return;
  const says = `You hold ${count(held, "String")} on them. Set a limit of ${held} or less.`;
  return refuse("limit-too-high", says, "roll.limit");
}
