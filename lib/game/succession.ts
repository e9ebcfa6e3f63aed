import { after, DAY, later } from "@/lib/platform/time";
import { gmOf, isOccupied, playersOf, type LoadedGame, type Seat } from "./loaded-game";
import { isExpected } from "./spotlight";

/** Days of the GM's silence before the heir may take over. After as many again, any player may. */
export const SILENT_DAYS = 14;

export function deputyOf(table: LoadedGame): Seat | undefined {
  return table.seats.find((seat) => isOccupied(seat) && seat.member.id === table.game.deputyId);
}

/** The deputy, else the longest-seated player. Someone who has gone quiet is passed over. */
export function heirOf(table: LoadedGame): Seat | undefined {
  const bySeniority = playersOf(table).toSorted(
    (a, b) => a.member.joinedAt.getTime() - b.member.joinedAt.getTime(),
  );
  return [deputyOf(table), ...bySeniority].find((seat) => seat && isExpected(seat));
}

/** When the heir may take over, if the GM writes nothing more. */
function heirMayTakeOverAt(table: LoadedGame): Date | null {
  const { activeAt, awayUntil, leftAt, suspendedAt } = gmOf(table).member;
  if (table.game.kind !== "real") return null;
  if (leftAt) return leftAt;
  if (table.game.phase === "finished") return null;
  // Days away don't count as silence, so the count starts when they end.
  const silent = after(later(activeAt, awayUntil ?? activeAt), SILENT_DAYS * DAY);
  return suspendedAt && suspendedAt < silent ? suspendedAt : silent;
}

/** Who may take over, and from when: the heir, then all players in case the heir is gone too. */
function lineOfSuccession(table: LoadedGame): { from: Date; seats: Seat[] }[] {
  const from = heirMayTakeOverAt(table);
  if (!from) return [];
  const heir = heirOf(table);
  const players = playersOf(table).filter(isOccupied);
  if (!heir) return [{ from, seats: players }];
  return [
    { from, seats: [heir] },
    { from: after(from, SILENT_DAYS * DAY), seats: players },
  ];
}

/** When a seat may take the game over if the GM writes nothing more; `null` if it never may. */
export function takeOverFrom(table: LoadedGame, seat: Seat): Date | null {
  return lineOfSuccession(table).find(({ seats }) => seats.includes(seat))?.from ?? null;
}

export function mayTakeOver(table: LoadedGame, seat: Seat, now: Date): boolean {
  const from = takeOverFrom(table, seat);
  return from !== null && from <= now;
}

/** The steps of the line of succession whose seats have not been mailed yet. */
export function successorsToNotify(table: LoadedGame): { from: Date; seats: Seat[] }[] {
  const { heirsToldAt } = table.game;
  return lineOfSuccession(table).filter(
    ({ from, seats }) => seats.length > 0 && (!heirsToldAt || from > heirsToldAt),
  );
}

export function nextSuccessorNotice(table: LoadedGame): Date | null {
  return successorsToNotify(table)[0]?.from ?? null;
}
