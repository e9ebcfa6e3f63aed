import { say } from "@/lib/engine/phrase";
import { isOccupied, membersOf, occupant, seatOf, type Caller } from "@/lib/game/loaded-game";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { addNotice } from "@/lib/transaction/entries";
import { NOT_SEATED, transactUnseated } from "@/lib/transaction/transact";
import { ONLY_REAL } from "./invite";
import { reportEmptySeat, vacate } from "./vacate";

/**
 * Not a `command`, which would first announce that a quiet player is back. It needs no idempotency
 * key: a retry finds that they have left, and succeeds.
 */
export function leaveGame(services: Services, caller: Caller): Promise<Result> {
  return transactUnseated(services, caller.gameId, async (tx) => {
    const { table } = tx;
    const me = seatOf(table, caller.userId, caller.seatId);
    if (!me) {
      const hasLeft = membersOf(table).some(
        ({ userId, seatId, removed }) =>
          userId === caller.userId && seatId === caller.seatId && !removed,
      );
      return hasLeft ? DONE : NOT_SEATED;
    }
    if (table.game.kind !== "real") return ONLY_REAL;
    const isNeeded = table.seats.some(
      (seat) => seat !== me && seat.role === "player" && isOccupied(seat),
    );
    if (me.role === "gm" && isNeeded && table.game.phase !== "finished") {
      return refuse("refused", "Your players need someone to run the game. Hand it over first.");
    }
    addNotice(tx, say`${occupant(me)} leaves the table.`);
    await vacate(tx, me);
    reportEmptySeat(tx, me);
    return DONE;
  });
}
