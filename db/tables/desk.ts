import type { Jsonb } from "./columns";

/** Something that the GM has prepared. Only the GM's seat may read it, whoever sits there. */
export interface DeskItemsTable {
  id: string;
  gameId: string;
  /** Who wrote it, or changed it last. */
  memberId: string;
  position: number;
  kind: string;
  title: string;
  body: string;
  notes: string;
  terms: Jsonb;
  playedAt: Date | null;
  /** Set once an NPC is in the cast. The row then holds only the GM's notes on them. */
  characterId: string | null;
}

export interface DeskTables {
  deskItems: DeskItemsTable;
}
