import type { CharacterId } from "@/lib/engine/seats";
import { required } from "../core/lookup";
import type { QuestionPrompts } from "../core/prompts";
import type { Roll } from "../core/roll-state";
import type { Pc, State } from "../core/state";
import type { RollingContext } from "./events";
import type { RollingOffer } from "./moves";
import { ask } from "./questions";

/** The character's roll whose band Strings can still change. */
function unsettledRoll(state: State, id: CharacterId): Roll | undefined {
  return state.rolls.find(
    ({ character, band, waiting }) =>
      character === id && band === null && waiting?.question.kind === "strings",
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

/**
 * Makes the character Hold Steady before acting. With `against`, only before Lashing Out at that
 * character.
 */
export function forceHoldSteady(context: RollingContext, pc: Pc, against?: CharacterId): void {
  const roll = unsettledRoll(context.state, pc.id);
  const isBarred = !against || (roll?.move.key === "lash-out" && roll.targets.includes(against));
  if (roll && isBarred && roll.move.key !== "hold-steady") {
    return context.withinRoll(roll, () => ask(context, roll, pc.seat, { kind: "steady" }));
  }
  const burden = { kind: "steady", scene: context.scene, against } as const;
  context.record({ type: "burden-added", character: pc.id, burden });
}

/**
 * Redirects the attacker's unsettled Lash Out to a new target, and returns that roll if there is
 * one.
 */
export function drawViolence(
  context: RollingContext,
  attacker: CharacterId,
  target: CharacterId,
): Roll | undefined {
  const roll = unsettledRoll(context.state, attacker);
  if (roll?.move.key !== "lash-out") return;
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
