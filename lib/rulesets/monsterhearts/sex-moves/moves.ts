import { z } from "zod";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import { answer, id, move } from "../core/schemas";
import type { SexMovesContext } from "./events";

export const sexMovesMoves = [
  move("trigger-sex-move", { partner: id }),
  answer("answer-intimacy", { agree: z.boolean() }),
];

type Schema = (typeof sexMovesMoves)[number];
export type SexMovesMove = z.output<Schema>;
export type SexMovesOffer = MhOffer<z.input<Schema>>;
export type SexMovesHandlers = MoveHandlers<SexMovesMove, SexMovesContext>;
