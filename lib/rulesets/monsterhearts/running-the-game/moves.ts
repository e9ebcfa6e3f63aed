import { z } from "zod";
import { label } from "@/lib/engine/limits";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import type { PutOff } from "../core/requests";
import { id, ids, labelOrEmpty, move, optionalId, posted } from "../core/schemas";
import { stat } from "../skins/schema";
import { STATS } from "../skins/stats";
import type { RunningTheGameContext } from "./events";

export const MAX_CORRECTION = 25;
const CORRECTABLE = [
  "strings",
  "add-condition",
  "remove-condition",
  "harm",
  "experience",
  "darkest",
  "forward",
  ...STATS,
] as const;

export const runningTheGameMoves = [
  move("correct", {
    character: id,
    what: z.enum(CORRECTABLE),
    amount: z.int().min(0).max(MAX_CORRECTION).default(0),
    rating: z.int().min(-3).max(3).default(0),
    on: optionalId,
    condition: labelOrEmpty,
    reason: label,
  }),
  move("correct-skin", { character: id, skin: id, stat, moves: ids, reason: label }),
  move("end-session", { session: z.int() }),
  posted("end-story", {}),
];

type Schema = (typeof runningTheGameMoves)[number];
export type RunningTheGameMove = z.output<Schema>;
export type RunningTheGameOffer = MhOffer<z.input<Schema> | PutOff>;
export type RunningTheGameHandlers = MoveHandlers<RunningTheGameMove, RunningTheGameContext>;
