import type { Generated } from "kysely";

/** A link that shows a game's pitch to anyone, and admits nobody. */
export interface RecruitingLinksTable {
  id: string;
  gameId: string;
  token: string;
  /** Set if it offers this emptied seat, instead of new ones. */
  seatId: string | null;
  /** The GM's own words. The table's lines and veils are never shown to strangers. */
  contentNotes: string;
  createdAt: Date;
  closedAt: Date | null;
}

export interface ApplicationsTable {
  id: string;
  linkId: string;
  userId: string;
  /** The name that they would have at the table. */
  name: string;
  words: string;
  status: Generated<"waiting" | "accepted" | "declined">;
  createdAt: Date;
}

export interface RecruitingTables {
  recruitingLinks: RecruitingLinksTable;
  applications: ApplicationsTable;
}
