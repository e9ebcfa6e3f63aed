import type { z } from "zod";
import { move } from "../core/schemas";

export const moves = [
  move("curse-darkness", {}),
  move("light-candle", {}),
  move("call-choices", {}),
];

export type EssentialChoiceMove = z.infer<(typeof moves)[number]>;
