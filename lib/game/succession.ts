import { after, DAY, later } from "@/lib/platform/time";
import { gmOf, isOccupied, playersOf, type LoadedGame, type Seat } from "./loaded-game";
import { isExpected } from "./spotlight";

/** How long the GM must be silent before the heir may take over, and the heir before anyone may. */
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

/** If the GM writes nothing more, the heir may take over from this moment. */
function heirsMoment(table: LoadedGame): Date | null {
  const { activeAt, awayUntil, leftAt } = gmOf(table).member;
  if (table.game.kind !== "real") return null;
  if (leftAt) return leftAt;
  if (table.game.phase === "finished") return null;
  // Going away is itself a write, so all of the days away come before the silence.
  return after(later(activeAt, awayUntil ?? activeAt), SILENT_DAYS * DAY);
}

/** Who may take over from when. An heir who is gone too must not end the game either. */
function lineOfSuccession(table: LoadedGame): { from: Date; seats: Seat[] }[] {
  const from = heirsMoment(table);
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

/** The places in the line whose holders have yet to be told that their moment has come. */
export function successorsToNotify(table: LoadedGame): { from: Date; seats: Seat[] }[] {
  const { heirsToldAt } = table.game;
  return lineOfSuccession(table).filter(
    ({ from, seats }) => seats.length > 0 && (!heirsToldAt || from > heirsToldAt),
  );
}

export function nextSuccessorNotice(table: LoadedGame): Date | null {
  return successorsToNotify(table)[0]?.from ?? null;
}
