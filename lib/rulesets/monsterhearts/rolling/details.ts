import { line, oneOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import { findCharacter, required, stringsHeld } from "../core/lookup";
import { offer } from "../core/offers";
import type { QuestionPrompts } from "../core/prompts";
import { refuse, STALE } from "../core/refusals";
import type { Character } from "../core/state";
import { strings } from "../core/wording";
import { DEADLY_HARM } from "../rulebook/numbers";
import { canTake, giveCondition, whyNotCondition } from "../sheet/conditions";
import { changeHarm } from "../sheet/harm";
import { changeStrings, spendStrings } from "../sheet/strings";
import { conditionsAmong, cuttable } from "./effects";
import type { RollingHandlers, RollingOffer } from "./moves";
import { answersQuestion } from "./questions";
import { ruleOf } from "./repertoire";
import { runSteps } from "./resolving";

// The questions that an effect asks before it is applied: which Condition, which String, how much
// harm. The game can change while one waits, so each also copes with having nothing left to choose
// from.

const NOTHING = [option(null, "There is none left")];

function mildCondition(bearer: Character): string {
  return ["shaken", "rattled", "uneasy"].find((name) => canTake(bearer, name)) ?? "shaken";
}

export const detailHandlers = {
  "name-condition": answersQuestion("name-condition", (context, { condition }, roll, { on }) => {
    const bearer = required(findCharacter(context.state, on));
    const mustBeNew = canTake(bearer) && condition !== mildCondition(bearer);
    const refusal = mustBeNew ? whyNotCondition(bearer, condition) : undefined;
    if (refusal) return refusal;
    giveCondition(context, bearer, condition);
    runSteps(context, roll, roll.steps);
  }),
  "pick-condition": answersQuestion("pick-condition", (context, { condition }, roll, { among }) => {
    const all = conditionsAmong(context.state, among);
    const picked = all.find(({ of, name }) => of === condition?.of && name === condition.name);
    if (!picked && (condition || all.length > 0)) return STALE;
    if (picked)
      context.record({ type: "condition-cleared", character: picked.of, condition: picked.name });
    runSteps(context, roll, roll.steps);
  }),
  "pick-string": answersQuestion("pick-string", (context, { on }, roll, { by }) => {
    const holds = cuttable(context.state, roll, by);
    if (on === null ? holds.length > 0 : !holds.some((hold) => hold.on === on)) return STALE;
    if (on !== null) changeStrings(context, by, on, -1);
    runSteps(context, roll, roll.steps);
  }),
  "deal-harm": answersQuestion(
    "harm",
    (context, { strings: count }, roll, { by, on, amount, optional }) => {
      const held = stringsHeld(context.state, by, on);
      if (count === null ? !optional : count > held) {
        return refuse("wrong-harm", `Deal the harm, with up to ${strings(held)}.`, "harm.amount");
      }
      if (count === null) {
        context.record({
          type: "outcome-told",
          character: by,
          text: "{you} holds back.",
          them: [on],
        });
      } else {
        spendStrings(context, by, on, count);
        changeHarm(context, on, amount + count);
      }
      runSteps(context, roll, roll.steps);
    },
  ),
} satisfies RollingHandlers;

export const detailPrompts: QuestionPrompts<
  "name-condition" | "pick-condition" | "pick-string" | "harm",
  RollingOffer
> = {
  "name-condition": {
    turn: ({ id, roll, question: { on } }, state) => ({
      task: say`give ${{ character: on }} a Condition`,
      help: [
        "A word or two that people now think of them. Anyone who uses it against them adds 1.",
      ],
      rule: ruleOf(roll.move.key),
      default: {
        type: "name-condition",
        turn: id,
        condition: mildCondition(required(findCharacter(state, on))),
      },
    }),
    offers({ id, question: { on } }, state) {
      const condition = mildCondition(required(findCharacter(state, on)));
      const fields = [line("condition", "The Condition", { placeholder: "two-faced" })];
      const example = { type: "name-condition", turn: id, condition } as const;
      return [offer(id, "Make it stick", "roll.condition", example, fields)];
    },
  },
  "pick-condition": {
    turn: ({ id, question: { among } }, state) => ({
      task: ["remove a Condition"],
      rule: "condition.clear",
      default: {
        type: "pick-condition",
        turn: id,
        condition: conditionsAmong(state, among)[0] ?? null,
      },
    }),
    offers({ id, question: { among } }, state) {
      const all = conditionsAmong(state, among);
      const options = all.map((it) => option(it, it.name, [{ character: it.of }]));
      const fields = [oneOf("condition", "Which?", all.length > 0 ? options : NOTHING)];
      const example = { type: "pick-condition", turn: id, condition: all[0] ?? null } as const;
      return [offer(id, "Remove it", "condition.clear", example, fields)];
    },
  },
  "pick-string": {
    turn: ({ id, roll, question: { by } }, state) => ({
      task: say`pick a String for ${{ character: by }} to lose`,
      rule: ruleOf(roll.move.key),
      default: { type: "pick-string", turn: id, on: cuttable(state, roll, by)[0]?.on ?? null },
    }),
    offers({ id, roll, question: { by } }, state) {
      const holds = cuttable(state, roll, by);
      const options = holds.map(({ on, count }) => option(on, [{ character: on }], strings(count)));
      const fields = [oneOf("on", "On whom?", holds.length > 0 ? options : NOTHING)];
      const example = { type: "pick-string", turn: id, on: holds[0]?.on ?? null } as const;
      return [offer(id, "Cut it", ruleOf(roll.move.key), example, fields)];
    },
  },
  harm: {
    turn: ({ id, question: { by, on, amount, optional } }) => ({
      task: say`say how hard ${{ character: by }} hits ${{ character: on }}`,
      help: [
        `It is ${amount} harm, and 1 more for each String that you spend. ${DEADLY_HARM} harm kills.${optional ? " You may also hold back." : ""}`,
      ],
      rule: "harm.amount",
      default: { type: "deal-harm", turn: id, strings: optional ? null : 0 },
    }),
    offers({ id, question: { by, on, amount, optional } }, state) {
      const { harm } = required(findCharacter(state, on));
      const options = Array.from({ length: stringsHeld(state, by, on) + 1 }, (_, count) => {
        const total = Math.min(DEADLY_HARM, harm + amount + count);
        const price = count > 0 ? `${strings(count)}. ` : "";
        return option(
          count,
          `${amount + count} harm`,
          `${price}Leaves them at ${total} of ${DEADLY_HARM}.`,
        );
      });
      if (optional) options.push(option(null, "Hold back"));
      const example = { type: "deal-harm", turn: id, strings: 0 } as const;
      return [
        offer(id, "Decide", "harm.amount", example, [oneOf("strings", "How hard?", options)]),
      ];
    },
  },
};
