import { z } from "zod";
import { move } from "../core/schemas";

export const moves = [
  move("curse-darkness", {}),
  /** `buyWick` first buys, with Memory, whatever Wick is missing. */
  move("light-candle", { buyWick: z.boolean().optional() }),
  move("call-choices", {}),
];

export type EssentialChoiceMove = z.infer<(typeof moves)[number]>;
