import { z } from "zod";
import { label, MAX_PLAYERS, optionalLabel, optionalProse } from "@/lib/engine/limits";
import { MAX_LINE_UP } from "../core/limits";
import { attribute, cardValue, flag, move, name, names, points, turn } from "../core/schemas";

const test = { attribute, difficulty: z.union([cardValue, z.literal("effort")]) };
const conditions = {
  hidden: flag,
  needsScope: flag,
  ruledOut: names.default([]),
  caps: names.default([]),
};
const terms = {
  ...test,
  ...conditions,
  success: optionalProse.default(""),
  failure: optionalProse.default(""),
};
/** Banks the cards in the same move, if it settles the Challenge and keeping them isn't free. */
const bank = z.boolean().optional();
/** Challenges taken one after another. A step with no task of its own takes the call's. */
export const steps = z
  .array(z.object({ ...test, task: optionalLabel.default("") }))
  .min(1)
  .max(MAX_LINE_UP);
const call = { character: name, task: label, ...terms };

export const moves = [
  move("call-challenge", call),
  move("call-challenges", { calls: z.array(z.object(call)).min(1).max(MAX_PLAYERS) }),
  move("challenge-group", {
    characters: z.array(name).min(1).max(MAX_PLAYERS),
    task: label,
    steps,
    ...conditions,
  }),
  move("propose-challenge", { attribute, task: label }),
  move("rate-proposal", { turn, ...terms }),
  move("wave-through", { turn }),
  move("cancel-challenge", { challenge: name }),
  move("apply-caps", { challenge: name, caps: names }),
  move("play-card", { turn, scope: label.optional(), bank }),
  move("concede", { turn }),
  move("use-scope", { turn, scope: label, attribute, reason: optionalLabel.default(""), bank }),
  move("judge-scope", { turn, applies: z.boolean() }),
  move("stop-short", { turn, bank }),
  move("bank-cards", { turn }),
  move("keep-free", { turn }),
  move("keep-cards", { turn, cards: names.min(1), memory: points }),
  move("discard-cards", { turn, cards: names }),
];

export type ChallengeMove = z.infer<(typeof moves)[number]>;
