import type { Roll, Step } from "../core/roll-state";
import type { Effect } from "../skins/schema";

/** Adds up harm effects on the same victim, so that the harm is dealt as one blow. */
function withHarmJoined(effects: Effect[]): Effect[] {
  const joined: Effect[] = [];
  for (const effect of effects) {
    const at = joined.findIndex(
      (it) =>
        it.do === "harm" &&
        effect.do === "harm" &&
        it.who === effect.who &&
        !it.optional === !effect.optional,
    );
    const earlier = joined[at];
    if (earlier?.do !== "harm" || effect.do !== "harm") joined.push(effect);
    else joined[at] = { ...earlier, amount: earlier.amount + effect.amount };
  }
  return joined;
}

/** Whether an effect happens once for each listener, and not once in all. */
function isForEach(effect: Effect): boolean {
  if (effect.do === "ask-mc" || effect.do === "price") return false;
  if (effect.do === "gain-string" || effect.do === "lose-string") return true;
  return !("who" in effect) || effect.who === "them";
}

export function stepsFor(
  { targets }: Roll,
  effects: Effect[],
): Extract<Step, { kind: "effect" }>[] {
  return withHarmJoined(effects).flatMap((effect) => {
    const each = isForEach(effect) ? targets : [targets[0] ?? null];
    return each.map((them) => ({ kind: "effect" as const, effect, them }));
  });
}
