import { z } from "zod";
import { optionalLabel } from "@/lib/engine/limits";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import { answer, id, labelOrEmpty, posted } from "../core/schemas";
import type { StringsContext } from "./events";

export const stringsMoves = [
  posted("spend-string", {
    hold: z.object({ by: id, on: id }),
    use: z.enum(["condition", "offer", "falter", "hard-move"]),
    condition: labelOrEmpty,
    favour: labelOrEmpty,
    /**
     * The action that a forced Hold Steady guards: a move's key, or "deed" for one that is put in
     * words. Without it, the roll that they are making, or else hitting back.
     */
    before: id.nullable().optional(),
    deed: optionalLabel.optional(),
  }),
  answer("answer-offer", { accept: z.boolean() }),
];

type Schema = (typeof stringsMoves)[number];
export type StringsMove = z.output<Schema>;
export type StringsOffer = MhOffer<z.input<Schema>>;
export type StringsHandlers = MoveHandlers<StringsMove, StringsContext>;
