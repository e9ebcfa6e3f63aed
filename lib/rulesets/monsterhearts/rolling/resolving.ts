import type { CharacterId } from "@/lib/engine/seats";
import { findPc, required, seatFor } from "../core/lookup";
import type { Picking, Roll, Step } from "../core/roll-state";
import type { Pc } from "../core/state";
import { otherThan } from "../core/wording";
import type { Outcome, Result, Who } from "../skins/schema";
import { attackAwaiting, bystanderTo, resumeBlowsAwaiting } from "./bystanders";
import { bandOf, totalOf } from "./dice";
import { applyEffect, explainWithheldString } from "./effects";
import { openOptions } from "./empty-options";
import type { RollingContext } from "./events";
import { clearTheWay } from "./interrupting";
import { leverageOf, usefulSpends } from "./leverage";
import { askNarration, askNarrationEarly, dropNarration } from "./narration";
import { ask } from "./questions";
import { toKeyedMove } from "./repertoire";
import { stepsFor } from "./steps";

// A roll from start to end: Strings are spent on it, its band is settled, its result is applied and
// it is closed. These functions share a file because they are mutually recursive: applying or
// closing one roll can set another going again.

export const MISS_TEXT = "It goes wrong for {you}.";

export function newRoll(
  context: RollingContext,
  pc: Pc,
  move: Roll["move"],
  targets: CharacterId[],
): Roll {
  return {
    id: context.nextId("roll"),
    scene: context.scene,
    character: pc.id,
    targets,
    move,
    dice: null,
    band: null,
    extraHarm: 0,
    isToldByMc: false,
    waiting: null,
    steps: [],
  };
}

/**
 * Lets each side spend Strings in turn. A side whose Strings can't change the band passes without
 * being asked.
 */
export function contest(context: RollingContext, roll: Roll, side: Who = "you", chances = 0): void {
  const leverage = leverageOf(context.state, roll, side);
  if (leverage && usefulSpends(required(roll.dice), leverage).length > 0) {
    const { seat } = required(findPc(context.state, leverage.by));
    ask(context, roll, seat, { kind: "strings", side, chances });
  } else pass(context, roll, side, chances);
}

export function pass(context: RollingContext, roll: Roll, side: Who, chances: number): void {
  if (chances > 0) settle(context, roll);
  else contest(context, roll, otherThan(side), 1);
}

/** Fixes the band and applies its result, once nobody is left who could Intervene. */
export function settle(context: RollingContext, roll: Roll): void {
  const total = totalOf(required(roll.dice));
  const band = bandOf(total);
  const bystander = band !== "miss" && bystanderTo(context.state, roll);
  if (bystander) return ask(context, roll, bystander.seat, { kind: "intervene", by: bystander.id });
  const { key, move } = toKeyedMove(roll.move);
  context.record({ type: "roll-settled", roll: roll.id, character: roll.character, band, total });
  if (key === "hold-steady" && band !== "miss") clearTheWay(context, roll);
  if (band !== "miss" && move.form === "roll")
    return resolve(context, { ...roll, band }, move[band]);
  context.record({ type: "outcome-told", character: roll.character, text: MISS_TEXT, them: [] });
  ask(context, roll, context.state.mc, { kind: "miss" });
}

/** Applies a result, of a basic, Growing Up, Skin, Sex or Threat move alike. */
export function resolve(
  context: RollingContext,
  roll: Roll,
  { text, effects, choice }: Result,
): void {
  const prices = effects.filter((effect) => effect.do === "price");
  if (!choice) return runSteps(context, roll, recordOutcome(context, roll, [{ text, effects }]));
  const rest = effects.filter((effect) => effect.do !== "price");
  runSteps(context, roll, [
    ...stepsFor(roll, prices),
    { kind: "pick", text, choice, effects: rest },
  ]);
}

/** Runs a move's remaining steps until one needs a decision. After the last, closes the move. */
export function runSteps(context: RollingContext, roll: Roll, steps: Step[]): void {
  for (const [at, step] of steps.entries()) {
    if (step.kind === "pick") return offerOptions(context, roll, step);
    const next = applyEffect(context, roll, step.effect, step.them);
    if (!next) continue;
    if ("question" in next) {
      ask(context, roll, next.seat, next.question, steps.slice(at + 1));
      return askNarrationEarly(context, roll.id);
    }
    context.withinRoll(next.changedRoll, () => contest(context, next.changedRoll));
  }
  finish(context, roll.id);
}

function offerOptions(context: RollingContext, roll: Roll, picking: Picking): void {
  const { by, pick } = picking.choice;
  const open = openOptions(context.state, roll, picking);
  const closed = picking.choice.options.filter((_, at) => !open.includes(at));
  for (const { effect, them } of stepsFor(
    roll,
    closed.flatMap(({ effects }) => effects),
  )) {
    explainWithheldString(context, roll, effect, them);
  }
  if (open.length <= pick) return takeOptions(context, roll, picking, open);
  const chooser = by === "you" ? roll.character : (roll.targets[0] ?? "");
  ask(context, roll, seatFor(context.state, chooser), picking);
}

export function takeOptions(
  context: RollingContext,
  roll: Roll,
  picking: Picking,
  places: number[],
): void {
  const options = picking.choice.options.filter((_, at) => places.includes(at));
  runSteps(context, roll, recordOutcome(context, roll, [picking, ...options]));
}

function recordOutcome(context: RollingContext, roll: Roll, outcomes: Outcome[]): Step[] {
  const text = outcomes.map((outcome) => outcome.text).join(" ");
  context.record({ type: "outcome-told", character: roll.character, text, them: roll.targets });
  return stepsFor(
    roll,
    outcomes.flatMap(({ effects }) => effects),
  );
}

/** Closes a resolved move, and gives someone the turn to narrate it. */
function finish(context: RollingContext, id: string): void {
  const roll = required(context.state.rolls.find((it) => it.id === id));
  context.record({ type: "roll-closed", roll: id });
  askNarration(context, roll);
  resumeAfter(context, roll);
}

/** Cancels a roll. Strings already spent and effects already applied are not undone. */
export function voidRoll(context: RollingContext, roll: Roll, isStoryOver = false): void {
  context.withinRoll(roll, () => {
    context.record({ type: "roll-voided", character: roll.character, move: roll.move.name });
    context.record({ type: "roll-closed", roll: roll.id });
    dropNarration(context, roll);
  });
  if (!isStoryOver) resumeAfter(context, roll);
}

/** Sets going whatever has waited for a roll that has just closed. */
function resumeAfter(context: RollingContext, closed: Roll): void {
  resumeAfterSteady(context, closed);
  resumeBlowsAwaiting(context, closed);
  const attack = attackAwaiting(context.state, closed);
  if (attack) context.withinRoll(attack, () => settle(context, attack));
}

/**
 * After a Hold Steady closes, resumes the roll that waited for it, or voids that roll on a miss.
 */
function resumeAfterSteady(context: RollingContext, closed: Roll): void {
  const held = context.state.rolls.find(
    ({ character, waiting }) =>
      character === closed.character && waiting?.question.kind === "steady",
  );
  if (!held || closed.move.key !== "hold-steady") return;
  if (closed.band === "miss") voidRoll(context, held);
  else context.withinRoll(held, () => contest(context, held));
}
