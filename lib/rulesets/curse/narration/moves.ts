import type { z } from "zod";
import { move, turn } from "../core/schemas";

export const moves = [move("narrate", { turn })];

export type NarrationMove = z.infer<(typeof moves)[number]>;
