import { z } from "zod";
import { prose } from "@/lib/engine/limits";
import { move, name } from "../core/schemas";
import { QUESTIONS } from "../core/state";

/**
 * Two fields for each question. `…From` holds the passage key of a player's proposal, or "own" to
 * use the GM's text in the other field.
 */
const answers = {
  where: prose.optional(),
  whereFrom: name.optional(),
  happened: prose.optional(),
  happenedFrom: name.optional(),
  keep: prose.optional(),
  keepFrom: name.optional(),
  break: prose.optional(),
  breakFrom: name.optional(),
  goal: prose.optional(),
  goalFrom: name.optional(),
};

export const moves = [
  move("propose-answer", { question: z.enum(QUESTIONS), text: prose }),
  move("settle-question", { question: z.enum(QUESTIONS), ...answers }),
  move("settle-questions", answers),
];

export type SetupMove = z.infer<(typeof moves)[number]>;
