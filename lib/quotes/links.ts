import { digest } from "@/lib/platform/secrets";
import { ownWords, type QuoteSpan } from "@/lib/prose/quote-spans";

/** Raise this when stored prose must be rendered again. `upgradeProse` then does it. */
export const PROSE_VERSION = 1;

/** A post whose words a quote holds. */
export interface Source {
  postId: string;
  entryId: string;
  /** The member who wrote it. */
  writerId: string;
}

/** Why a quote's words are not shown. */
export type Withheld = "removed" | "private";

/** What is known of one quote. */
export interface Link {
  /** From `linkIdOf`. */
  id: string;
  /** Empty if it matches no post. The first is the one that it links to. */
  sources: Source[];
  /** The members whom it named as its speaker. A character's name counts unless it is verbatim. */
  speakers: string[];
  /** True if its sources held all of its words. */
  isVerbatim: boolean;
  withheld?: Withheld;
}

/**
 * The `quotes` column of a text that has any. It never leaves the server. The text's own column
 * has a placeholder for each withheld quote, so no reader of that column needs to know of quotes.
 */
export interface Quotes {
  /** The text with its withheld quotes in place. A retracted post's words are not in it. */
  typed: string;
  links: Link[];
  /** The ids of all the links' sources, by which a post finds the texts that quote it. */
  postIds: string[];
  /** Pictures in quotes that their sources have since taken out. */
  lostPictures: string[];
  /** The `versionOf` each earlier form of the text that differs only in what is withheld. */
  versions?: string[];
  /** Keeps a placeholder's key from confirming a guess at its words. */
  salt: string;
}

/** Identifies a quote by what it says, so that its link survives edits to the text around it. */
export function linkIdOf(typed: string, span: QuoteSpan): string {
  return digest(JSON.stringify([span.speaker, span.ref, ownWords(typed, span).trim()]));
}

export function linkOf(
  { typed, links }: Pick<Quotes, "typed" | "links">,
  span: QuoteSpan,
): Link | undefined {
  const id = linkIdOf(typed, span);
  return links.find((link) => link.id === id);
}
