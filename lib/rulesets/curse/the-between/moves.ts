import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { flag, move, name } from "../core/schemas";

export const DESTINATIONS = [
  "home",
  "known",
  "visited",
  "passed",
  "studied",
  "read",
  "heard",
] as const;

export const moves = [
  move("meditate", { ask: flag }),
  move("open-gateway", { place: label, room: flag, ask: flag }),
  move("npc-gateway", { opener: name, place: label }),
  move("close-gateway", { gateway: name, ask: flag }),
  move("cross-gateway", { gateway: name, into: z.boolean() }),
  move("navigate", { place: label, destination: z.enum(DESTINATIONS), ask: flag }),
];

export type TheBetweenMove = z.infer<(typeof moves)[number]>;
