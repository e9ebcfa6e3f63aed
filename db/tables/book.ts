import type { Generated } from "kysely";

/** What the GM changed about one part of the book. A `null` leaves it as it was played. */
export interface BookEditsTable {
  gameId: string;
  /** A scene, an entry, or the game itself for what was told before its first scene. */
  subject: string;
  title: string | null;
  /** Empty where the GM took a chapter's heading away. */
  chapter: string | null;
  /** Stands in for the scene's position. */
  rank: number | null;
  omitted: Generated<boolean>;
  /** Prose that goes before the subject, or in its place if that is omitted. */
  bridge: Generated<string>;
  bridgedBy: string | null;
}

export interface BookTables {
  bookEdits: BookEditsTable;
  /** A row while the book is published. */
  bookLinks: { gameId: string; token: string };
  bookConsents: { gameId: string; userId: string };
}
