import { mayRead, readerFor } from "@/lib/games/audience";
import type { Seat } from "@/lib/games/table";
import { notify, type Change } from "./change";

interface Shown {
  id: string;
  audience: readonly string[];
}

/** Mails those whom a new post is whispered to, and the rest of those whom it mentions. */
export function alertReaders(change: Change, entry: Shown, mentioned: string[]): void {
  const listeners = readersOf(change, entry).filter(({ member }) =>
    entry.audience.includes(`member:${member.id}`),
  );
  for (const seat of listeners) notify(change, seat, { kind: "whisper", entryId: entry.id });
  const others = mentioned.filter((id) => !listeners.some((seat) => seat.id === id));
  alertMentioned(change, entry, others);
}

/** Mails these seats of a mention, but only those that may read where it stands. */
export function alertMentioned(change: Change, entry: Shown, seatIds: string[]): void {
  for (const seat of readersOf(change, entry)) {
    if (seatIds.includes(seat.id)) notify(change, seat, { kind: "mention", entryId: entry.id });
  }
}

function readersOf({ table, by }: Change, { audience }: Shown): Seat[] {
  return table.seats.filter((seat) => seat.id !== by?.id && mayRead(readerFor(seat), audience));
}
