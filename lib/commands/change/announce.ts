import { notify, type Change } from "./change";

/** Owes each turn that this change opened its mail. */
export function announceTurns(change: Change): void {
  const { table, before, settings } = change;
  for (const turn of table.turns) {
    const seat = table.seats.find(({ id }) => id === turn.seatId);
    if (!seat || before.turns.some(({ id }) => id === turn.id)) continue;
    // Someone who caused their own turn is looking at it, and needs mail only if they leave it.
    const delay = seat.id === change.by?.id ? settings.ownTurnMailDelaySeconds : 0;
    notify(change, seat, { kind: "turn", turnId: turn.id }, delay);
  }
}
