import { z } from "zod";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import type { PutOff } from "../core/requests";
import { id, ids, labelOrEmpty, move, pickedEffects } from "../core/schemas";
import { GROWN_MOVE_IDS } from "../rulebook/growing-up";
import { optionalRuleText, stat } from "../skins/schema";
import type { AdvancesContext } from "./events";

export const advancesMoves = [
  move("advance", {
    advance: z.int(),
    stat: stat.optional(),
    ownMove: id.optional(),
    otherMove: id.optional(),
    gang: labelOrEmpty,
    demands: labelOrEmpty,
    trigger: labelOrEmpty,
  }),
  move("season-advance", {
    advance: z.enum(["grow-up", "sex-move", "darkest-self", "retire"]),
    moves: z.array(z.enum(GROWN_MOVE_IDS)).max(2).default([]),
    /** An empty `text` or `escape` keeps the present one. */
    text: optionalRuleText.default(""),
    effects: pickedEffects,
    escape: optionalRuleText.default(""),
  }),
  move("change-skin", { skin: id, moves: ids }),
];

type Schema = (typeof advancesMoves)[number];
export type AdvancesMove = z.output<Schema>;
export type AdvancesOffer = MhOffer<z.input<Schema> | PutOff>;
export type AdvancesHandlers = MoveHandlers<AdvancesMove, AdvancesContext>;
