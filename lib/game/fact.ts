import type { Entry } from "@/lib/engine/entry";

export const CHANNELS = ["story", "talk", "huddle"] as const;
export type Channel = (typeof CHANNELS)[number];

/** A timeline entry that nobody wrote: what the rules or the table did. */
export interface Fact extends Pick<
  Entry,
  "says" | "pieces" | "rule" | "character" | "premise" | "moment" | "lastWordsOf" | "arrives"
> {
  /**
   * A `scene` fact is a scene's heading. A `notice` is about the table, not the story, so the book
   * leaves it out.
   */
  weight: Entry["weight"] | "scene" | "notice";
  /** Set when a standing order or a safe default acted for the seat. */
  by?: "order" | "default";
  /**
   * Read marks ignore this entry. Otherwise the first mark to reach it would show who caused it.
   */
  isAnonymous?: true;
  /** A notice that only its reader needs. It is private, but no secret. */
  isAdvice?: true;
}
