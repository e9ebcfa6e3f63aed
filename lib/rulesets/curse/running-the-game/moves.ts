import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { MAX_WICK } from "../core/options";
import { move, name, points, scopes } from "../core/schemas";

export const moves = [
  move("end-session", { session: z.int() }),
  move("end-story", { ending: z.enum(["achieved", "failed"]) }),
  move("correct-pool", { pool: points, reason: label }),
  move("correct-player", {
    seat: name,
    memory: points,
    wick: z.int().min(0).max(MAX_WICK),
    reason: label,
  }),
  move("correct-character", {
    character: name,
    scopes,
    inBetween: z.boolean(),
    reason: label,
  }),
];

export type RunningMove = z.infer<(typeof moves)[number]>;
