import { z } from "zod";
import { label, MAX_PLAYERS, optionalLabel, optionalProse } from "@/lib/engine/limits";
import { attribute, cardValue, flag, move, name, names, points, turn } from "../core/schemas";

const terms = {
  attribute,
  difficulty: z.union([cardValue, z.literal("effort")]),
  hidden: flag,
  needsScope: flag,
  ruledOut: names.default([]),
  caps: names.default([]),
  success: optionalProse.default(""),
  failure: optionalProse.default(""),
};
/** Banks the cards in the same move, if it settles the Challenge and keeping them isn't free. */
const bank = z.boolean().optional();
const call = { character: name, task: label, ...terms };

export const moves = [
  move("call-challenge", call),
  move("call-challenges", { calls: z.array(z.object(call)).min(1).max(MAX_PLAYERS) }),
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
