import type { Selectable, Updateable } from "kysely";
import { selectValue } from "@/db/nested";
import type { DeskItemsTable } from "@/db/tables/desk";
import type { Terms } from "@/lib/engine/desk";
import { deskOf } from "@/lib/game/desk";
import { isId } from "@/lib/platform/ids";
import type { GameTransaction } from "./game-transaction";

export type DeskRow = Selectable<DeskItemsTable> & { terms: Terms };

export async function findDeskItem(tx: GameTransaction, id: string): Promise<DeskRow | undefined> {
  if (!isId(id)) return undefined;
  const row = await tx.db
    .selectFrom("deskItems")
    .selectAll()
    .where("gameId", "=", tx.table.game.id)
    .where("id", "=", id)
    .executeTakeFirst();
  return row as DeskRow | undefined;
}

export async function updateDeskItem(
  tx: GameTransaction,
  id: string,
  changes: Updateable<DeskItemsTable>,
): Promise<void> {
  await tx.db.updateTable("deskItems").set(changes).where("id", "=", id).execute();
  await refreshDesk(tx);
}

/** Call after any change to the desk. Only the GM's pages hear of it, so no poll gives it away. */
export async function refreshDesk(tx: GameTransaction): Promise<void> {
  tx.table.desk = await selectValue(tx.db, deskOf(tx.table.game.id));
  tx.audiencesToRefresh.add("gm");
}
