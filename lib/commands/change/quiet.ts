import { say } from "@/lib/engine/phrase";
import { isOccupied, occupant, type Seat } from "@/lib/games/table";
import { applyTableMove } from "./apply-move";
import type { Change } from "./change";
import { addNotice } from "./entries";

/** Only players' seats are ever quiet: a GM who defaulted at once would leave no game to play. */
export async function setQuiet(change: Change, seat: Seat, quiet: boolean): Promise<void> {
  if (seat.role !== "player" || seat.quiet === quiet) return;
  seat.quiet = quiet;
  await change.db.updateTable("seats").set({ quiet }).where("id", "=", seat.id).execute();
  change.stirred.add("table");
  // Rules that have no more use for the news, as after an ending, may refuse it.
  await applyTableMove(change, { type: "table/seat-quiet", seat: seat.id, quiet });
}

/** Stops waiting for a player, and tells them and the table. */
export async function goQuiet(change: Change, seat: Seat): Promise<void> {
  if (seat.quiet) return;
  if (isOccupied(seat)) {
    addNotice(change, say`${occupant(seat)} has gone quiet. Play goes on until they are back.`);
  }
  change.missed.set(seat, change.missed.get(seat) ?? []);
  await setQuiet(change, seat, true);
}

/** Any write shows that its writer is here. */
export async function notePresence(change: Change, me: Seat): Promise<void> {
  me.member.activeAt = change.now;
  if (!me.quiet) return;
  addNotice(change, say`${occupant(me)} is back.`);
  await setQuiet(change, me, false);
}
