import { z } from "zod";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import { answer, optionalId, posted } from "../core/schemas";
import type { HarmContext } from "./events";

export const harmMoves = [
  posted("rest", { tendedBy: optionalId }),
  answer("face-death", { way: z.enum(["darkest", "strings", "die"]) }),
  posted("leave-darkest", {}),
];

type Schema = (typeof harmMoves)[number];
export type HarmMove = z.output<Schema>;
export type HarmOffer = MhOffer<z.input<Schema>>;
export type HarmHandlers = MoveHandlers<HarmMove, HarmContext>;
