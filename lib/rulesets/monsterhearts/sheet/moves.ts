import type { z } from "zod";
import { label } from "@/lib/engine/limits";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import { posted } from "../core/schemas";
import type { SheetContext } from "./events";

export const sheetMoves = [posted("shed-condition", { condition: label, how: label })];

type Schema = (typeof sheetMoves)[number];
export type SheetMove = z.output<Schema>;
export type SheetOffer = MhOffer<z.input<Schema>>;
export type SheetHandlers = MoveHandlers<SheetMove, SheetContext>;
