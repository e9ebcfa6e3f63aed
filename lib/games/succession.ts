import { after, DAY, later } from "./clock";
import { isExpected } from "./spotlight";
import { gmOf, isOccupied, playersOf, type Seat, type Table } from "./table";

/** How long the GM must be silent before the heir may take over, and the heir before anyone may. */
export const SILENT_DAYS = 14;

export function deputyOf(table: Table): Seat | undefined {
  return table.seats.find((seat) => isOccupied(seat) && seat.member.id === table.game.deputyId);
}

/** The deputy, else the longest-seated player. Someone who has gone quiet is passed over. */
export function heirOf(table: Table): Seat | undefined {
  const bySeniority = playersOf(table).toSorted(
    (a, b) => a.member.joinedAt.getTime() - b.member.joinedAt.getTime(),
  );
  return [deputyOf(table), ...bySeniority].find((seat) => seat && isExpected(seat));
}

/** If the GM writes nothing more, the heir may take over from this moment. */
function heirsMoment(table: Table): Date | null {
  const { activeAt, awayUntil, leftAt } = gmOf(table).member;
  if (table.game.kind !== "real") return null;
  if (leftAt) return leftAt;
  if (table.game.phase === "finished") return null;
  // Going away is itself a write, so all of the days away come before the silence.
  return after(later(activeAt, awayUntil ?? activeAt), SILENT_DAYS * DAY);
}

/** Who may take over from when. An heir who is gone too must not end the game either. */
function lineOfSuccession(table: Table): { from: Date; seats: Seat[] }[] {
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
export function takeOverFrom(table: Table, seat: Seat): Date | null {
  return lineOfSuccession(table).find(({ seats }) => seats.includes(seat))?.from ?? null;
}

export function mayTakeOver(table: Table, seat: Seat, now: Date): boolean {
  const from = takeOverFrom(table, seat);
  return from !== null && from <= now;
}

/** The places in the line whose holders have yet to be told that their moment has come. */
export function untoldHeirs(table: Table): { from: Date; seats: Seat[] }[] {
  const { heirsToldAt } = table.game;
  return lineOfSuccession(table).filter(
    ({ from, seats }) => seats.length > 0 && (!heirsToldAt || from > heirsToldAt),
  );
}

export function nextSummons(table: Table): Date | null {
  return untoldHeirs(table)[0]?.from ?? null;
}
