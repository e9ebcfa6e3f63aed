import { z } from "zod";
import { label, optionalLabel } from "@/lib/engine/limits";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import type { PutOff } from "../core/requests";
import {
  answer,
  checkbox,
  harmAmount,
  id,
  ids,
  labelOrEmpty,
  move,
  optionalId,
  posted,
} from "../core/schemas";
import type { RollingContext } from "./events";

export const MAX_BUDGET = 9;
const aim = z.enum(["ask", "never", "step", "most"]);

export const rollingMoves = [
  posted("roll", {
    move: id,
    target: optionalId,
    listeners: ids,
    condition: optionalLabel.nullable().default(null),
    how: labelOrEmpty,
    forwards: ids,
    gang: checkbox,
    /** The most Strings to spend on the dice, unasked. Without it, the roller is asked each time. */
    limit: z.int().min(0).nullable().optional(),
  }),
  answer("sway-roll", { strings: z.int().min(0) }),
  answer("pick", { options: z.array(z.int()).max(5) }),
  answer("name-price", {}),
  answer("name-condition", { condition: label }),
  answer("pick-condition", { condition: z.object({ of: id, name: label }).nullable() }),
  answer("pick-string", { on: id.nullable() }),
  /** `strings: null` deals no harm at all, where the move allows that. */
  answer("deal-harm", { strings: z.int().min(0).nullable() }),
  answer("narrate", {}),
  answer("stand-by", {}),
  posted("ask-roll", { character: id, move: id, target: optionalId, harm: harmAmount }),
  move("void-roll", { roll: id }),
  move("set-order", {
    mine: aim,
    theirs: aim,
    budget: z.int().min(1).max(MAX_BUDGET),
    lasts: z.enum(["roll", "scene"]),
  }),
  /** `needed` is sent only by an order that stops itself, having too small a budget for a roll. */
  move("drop-order", { needed: z.int().optional() }),
];

type Schema = (typeof rollingMoves)[number];
export type RollingMove = z.output<Schema>;
export type RollingOffer = MhOffer<z.input<Schema> | PutOff>;
export type RollingHandlers = MoveHandlers<RollingMove, RollingContext>;
