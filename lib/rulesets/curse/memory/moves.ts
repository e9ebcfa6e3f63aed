import type { z } from "zod";
import { label } from "@/lib/engine/limits";
import { flag, move, name, names } from "../core/schemas";

export const moves = [
  move("define-scope", { scope: label, claim: flag }),
  move("remember", { about: name, invited: names }),
  move("buy-wick", {}),
];

export type MemoryMove = z.infer<(typeof moves)[number]>;
