import type { ProseColumns } from "./columns";

/** A line or a veil. Who added it, and when, is not kept. */
export interface BoundariesTable {
  id: string;
  gameId: string;
  kind: "line" | "veil";
  topic: string;
}

/** The GM's "where we are" for one scene. The whole table may read it. */
export interface SceneNotesTable extends ProseColumns {
  sceneId: string;
  gameId: string;
  memberId: string;
  body: string;
  html: string;
  pinnedAt: Date;
}

/** A new address that has yet to be confirmed. Asking again replaces it. */
export interface AddressChangesTable {
  userId: string;
  address: string;
  tokenDigest: string;
  expiresAt: Date;
}

export interface SafetyTables {
  boundaries: BoundariesTable;
  sceneNotes: SceneNotesTable;
  addressChanges: AddressChangesTable;
}
