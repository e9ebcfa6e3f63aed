import { say } from "@/lib/engine/phrase";
import { isOccupied, occupant, type Seat } from "@/lib/game/loaded-game";
import { applyTableMove } from "./apply-move";
import { addNotice } from "./entries";
import type { GameTransaction } from "./game-transaction";

/**
 * Only a player's seat can be quiet. A GM whose every turn defaulted at once would leave no game to
 * play.
 */
export async function setQuiet(tx: GameTransaction, seat: Seat, quiet: boolean): Promise<void> {
  if (seat.role !== "player" || seat.quiet === quiet) return;
  seat.quiet = quiet;
  await tx.db.updateTable("seats").set({ quiet }).where("id", "=", seat.id).execute();
  tx.audiencesToRefresh.add("table");
  // Ignore a refusal: once the story has ended, the ruleset may refuse table moves.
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

/** Records that a seat's occupant is active. A quiet player is announced as back. */
export async function notePresence(tx: GameTransaction, me: Seat): Promise<void> {
  me.member.activeAt = tx.now;
  if (!me.quiet) return;
  addNotice(tx, say`${occupant(me)} is back.`);
  await setQuiet(tx, me, false);
}

export async function setAwayUntil(
  { db }: GameTransaction,
  me: Seat,
  awayUntil: Date | null,
): Promise<void> {
  me.member.awayUntil = awayUntil;
  await db.updateTable("members").set({ awayUntil }).where("id", "=", me.member.id).execute();
}
