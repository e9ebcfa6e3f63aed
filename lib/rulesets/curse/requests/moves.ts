import type { z } from "zod";
import { move, turn } from "../core/schemas";

export const moves = [move("put-off", { turn })];

export type RequestMove = z.infer<(typeof moves)[number]>;
