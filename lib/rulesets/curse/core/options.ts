import { z } from "zod";
import type { Field } from "@/lib/engine/offer";

export const MAX_WICK = 20;

export const options = z.object({
  wick: z.int().min(1).max(MAX_WICK).default(1),
  scopeClaims: z.enum(["stand", "wait"]).default("stand"),
  ties: z.enum(["players", "gm"]).default("players"),
  stanceMatters: z.boolean().default(false),
  jokerRefresh: z.enum(["one", "all"]).default("one"),
});

export type CurseOptions = z.infer<typeof options>;

export const optionFields: Field[] = [
  {
    name: "wick",
    kind: "number",
    min: 1,
    max: MAX_WICK,
    label: ["Sections of Wick in each candle"],
    hint: ["1 suits a one-shot. More makes a longer story."],
  },
  {
    name: "scopeClaims",
    kind: "one",
    label: ["When a player says that a Scope applies"],
    options: [
      { value: "stand", label: ["It stands at once"] },
      { value: "wait", label: ["It waits for the GM"], note: ["Slower by post"] },
    ],
  },
  {
    name: "ties",
    kind: "one",
    label: ["Equal cards in a Removal Challenge go to"],
    options: [
      { value: "players", label: ["The players"] },
      { value: "gm", label: ["The GM"] },
    ],
  },
  {
    name: "stanceMatters",
    kind: "flag",
    label: ["Outcomes move Between points only with the matching stance"],
  },
  {
    name: "jokerRefresh",
    kind: "one",
    label: ["A red Joker Refreshes"],
    options: [
      { value: "one", label: ["One Attribute"] },
      { value: "all", label: ["All four Attributes"] },
    ],
  },
];
