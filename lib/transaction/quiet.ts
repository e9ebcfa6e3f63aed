import { say } from "@/lib/engine/phrase";
import { isOccupied, occupant, type Seat } from "@/lib/game/loaded-game";
import { applyTableMove } from "./apply-move";
import { addNotice } from "./entries";
import type { GameTransaction } from "./game-transaction";

/** Only players' seats are ever quiet: a GM who defaulted at once would leave no game to play. */
export async function setQuiet(tx: GameTransaction, seat: Seat, quiet: boolean): Promise<void> {
  if (seat.role !== "player" || seat.quiet === quiet) return;
  seat.quiet = quiet;
  await tx.db.updateTable("seats").set({ quiet }).where("id", "=", seat.id).execute();
  tx.audiencesToRefresh.add("table");
  // Rules that have no more use for the news, as after an ending, may refuse it.
  await applyTableMove(tx, { type: "table/seat-quiet", seat: seat.id, quiet });
}

/** Stops waiting for a player, and tells them and the table. */
export async function goQuiet(tx: GameTransaction, seat: Seat): Promise<void> {
  if (seat.quiet) return;
  if (isOccupied(seat)) {
    addNotice(tx, say`${occupant(seat)} has gone quiet. Play goes on until they are back.`);
  }
  tx.missed.set(seat, tx.missed.get(seat) ?? []);
  await setQuiet(tx, seat, true);
}

/** Any write shows that its writer is here. */
export async function notePresence(tx: GameTransaction, me: Seat): Promise<void> {
  me.member.activeAt = tx.now;
  if (!me.quiet) return;
  addNotice(tx, say`${occupant(me)} is back.`);
  await setQuiet(tx, me, false);
}
