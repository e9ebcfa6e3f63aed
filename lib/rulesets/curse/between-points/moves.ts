import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { KING } from "../core/cards";
import { flag, move, turn } from "../core/schemas";

export const MAX_GAIN = 20;
export const MAX_INCREASE = KING - 2;
export const NOTICE_ANSWERS = ["ignore", "warn", "watch", "send"] as const;

export const moves = [
  move("break-rule", { points: z.int().min(1).max(MAX_GAIN), reason: label }),
  move("answer-notice", { turn, answer: z.enum(NOTICE_ANSWERS) }),
  move("set-strain", { increase: z.int().min(0).max(MAX_INCREASE), mustPropose: flag }),
];

export type BetweenPointsMove = z.infer<(typeof moves)[number]>;
