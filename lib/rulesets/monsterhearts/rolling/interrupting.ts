import type { CharacterId } from "@/lib/engine/seats";
import { findPc, isOpen, required } from "../core/lookup";
import type { QuestionPrompts } from "../core/prompts";
import type { Roll } from "../core/roll-state";
import type { Burden, Guarded, Pc, State } from "../core/state";
import type { RollingContext } from "./events";
import type { RollingOffer } from "./moves";
import { ask } from "./questions";
import { isAttack } from "./repertoire";

/** The character's roll whose band Strings or an intervention can still change. */
function unsettledRoll(state: State, id: CharacterId): Roll | undefined {
  return state.rolls.find(
    ({ character, waiting }) =>
      character === id &&
      (waiting?.question.kind === "strings" || waiting?.question.kind === "intervene"),
  );
}

/** Gives −2 to the character's unsettled roll, which it returns, or else to their next roll. */
export function hinder(context: RollingContext, { id: character }: Pc): Roll | undefined {
  const roll = unsettledRoll(context.state, character);
  if (!roll) {
    const burden = { kind: "penalty", scene: context.scene } as const;
    return context.record({ type: "burden-added", character, burden });
  }
  const modifier = { label: "hindered", amount: -2 };
  const { faces, modifiers } = required(roll.dice);
  const dice = { faces, modifiers: [...modifiers, modifier] };
  context.withinRoll(roll, () => {
    context.record({ type: "roll-swayed", roll: roll.id, character, dice, modifier, ordered: 0 });
  });
  return { ...roll, dice };
}

/** The action that a Hold Steady guards if none is named: the roll being fought over, if any. */
export function actionUnderWay(state: State, pc: Pc): Guarded | undefined {
  const move = unsettledRoll(state, pc.id)?.move;
  return move && { move: move.key, name: move.name };
}

/**
 * Makes the character Hold Steady before one action: `before`, or else hitting back at `forcedBy`.
 * If they are in the middle of that action, its roll waits.
 */
export function forceHoldSteady(
  context: RollingContext,
  pc: Pc,
  forcedBy: CharacterId,
  before?: Guarded,
): void {
  const roll = unsettledRoll(context.state, pc.id);
  const isUnderWay = before
    ? "move" in before && before.move === roll?.move.key
    : roll?.move.key === "lash-out" && roll.targets.includes(forcedBy);
  const owe = (): void => {
    const what = before ? { before } : { against: forcedBy };
    const burden: Burden = { kind: "steady", scene: context.scene, ...what };
    context.record({ type: "burden-added", character: pc.id, burden });
  };
  if (!roll || !isUnderWay) return owe();
  context.withinRoll(roll, () => {
    // The burden outlasts a miss, so that the same move can't simply be made again.
    if (isOpen(context.state, roll.scene)) owe();
    ask(context, roll, pc.seat, { kind: "steady" });
  });
}

/** A hit on Hold Steady clears the way for whatever was guarded in its scene. */
export function clearTheWay(context: RollingContext, { character, scene }: Roll): void {
  const burdens = required(findPc(context.state, character)).burdens.filter(
    (burden) => burden.kind === "steady" && burden.scene === scene,
  );
  if (burdens.length > 0)
    context.record({ type: "carried-spent", character, forwards: [], burdens });
}

/**
 * Redirects the attacker's unsettled attack to a new target, and returns that roll if there is
 * one.
 */
export function drawViolence(
  context: RollingContext,
  attacker: CharacterId,
  target: CharacterId,
): Roll | undefined {
  const roll = unsettledRoll(context.state, attacker);
  if (!roll || !isAttack(roll)) return;
  context.withinRoll(roll, () => {
    context.record({
      type: "roll-swayed",
      roll: roll.id,
      character: attacker,
      dice: required(roll.dice),
      modifier: null,
      ordered: 0,
      turnedOn: target,
    });
  });
  return { ...roll, targets: [target] };
}

export const steadyPrompts: QuestionPrompts<"steady", RollingOffer> = {
  steady: {
    turn: ({ roll }) => ({
      task: [`Hold Steady, to go through with ${roll.move.name}`],
      help: ["On a hit your roll goes on from where it stood. On a miss it comes to nothing."],
      rule: "roll.after",
      default: { type: "roll", move: "hold-steady" },
    }),
    // `rollOffers` answers this turn.
    offers: () => [],
  },
};
