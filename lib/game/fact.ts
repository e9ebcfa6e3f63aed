import type { Entry } from "@/lib/engine/entry";

export const CHANNELS = ["story", "talk", "huddle"] as const;
export type Channel = (typeof CHANNELS)[number];

/** A timeline entry that nobody wrote: what the rules or the table did. */
export interface Fact extends Pick<Entry, "says" | "pieces" | "rule" | "character" | "premise"> {
  /** A `scene` fact heads its scene. A `notice` is the table's business, and no part of the book. */
  weight: Entry["weight"] | "scene" | "notice";
  /** Set when a standing order or a safe default acted for the seat. */
  by?: "order" | "default";
  /** Nobody's read mark stops at it, since the first to get there would be whoever caused it. */
  isAnonymous?: true;
}
