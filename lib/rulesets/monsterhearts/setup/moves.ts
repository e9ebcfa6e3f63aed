import { z } from "zod";
import { label } from "@/lib/engine/limits";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import type { PutOff } from "../core/requests";
import { id, ids, labelOrEmpty, move, optionalId, proseOrEmpty } from "../core/schemas";
import { skin, stat } from "../skins/schema";
import type { SetupContext } from "./events";

export const setupMoves = [
  // `was` is the `versionOf` the Skin of that name which the sender saw, or of `null` for none.
  move("add-skin", { skin, was: label.optional() }),
  move("remove-skin", { skin: id }),
  move("make-character", { skin: id, name: label, look: proseOrEmpty, stat, moves: ids }),
  move("edit-character", {
    character: id,
    name: labelOrEmpty,
    look: proseOrEmpty,
    notes: proseOrEmpty,
  }),
  move("settle-backstory", {
    first: optionalId,
    second: optionalId,
    third: optionalId,
    story: proseOrEmpty,
  }),
  move("tie-in", { line: z.int(), other: id }),
  move("begin-play", {}),
];

type Schema = (typeof setupMoves)[number];
export type SetupMove = z.output<Schema>;
export type SetupOffer = MhOffer<z.input<Schema> | PutOff>;
export type SetupHandlers = MoveHandlers<SetupMove, SetupContext>;
