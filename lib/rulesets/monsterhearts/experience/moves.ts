import { z } from "zod";
import type { MoveHandlers } from "../core/handlers";
import type { MhOffer } from "../core/offers";
import { answer } from "../core/schemas";
import { stat } from "../skins/schema";
import type { ExperienceContext } from "./events";

export const experienceMoves = [answer("highlight", { stats: z.array(stat).max(2) })];

type Schema = (typeof experienceMoves)[number];
export type ExperienceMove = z.output<Schema>;
export type ExperienceOffer = MhOffer<z.input<Schema>>;
export type ExperienceHandlers = MoveHandlers<ExperienceMove, ExperienceContext>;
