import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { attribute, cardValue, move, name } from "../core/schemas";

const cap = { attribute, max: cardValue, circumstance: label };

export const moves = [
  move("refresh", { attribute, pay: z.enum(["memory", "between"]) }),
  move("take-cap", cap),
  move("set-cap", { character: name, ...cap }),
  move("lift-cap", { cap: name }),
];

export type CardMove = z.infer<(typeof moves)[number]>;
