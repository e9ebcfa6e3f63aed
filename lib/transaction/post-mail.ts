import { mayRead, readerFor, type AudienceKey } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import { queueMail, type GameTransaction } from "./game-transaction";

interface Shown {
  id: string;
  audience: readonly AudienceKey[];
}

/** Mails those whom a new post is whispered to, and the rest of those whom it mentions. */
export function notifyReaders(tx: GameTransaction, entry: Shown, mentioned: string[]): void {
  const listeners = readersOf(tx, entry).filter(({ member }) =>
    entry.audience.includes(`member:${member.id}`),
  );
  for (const seat of listeners) queueMail(tx, seat, { kind: "whisper", entryId: entry.id });
  const others = mentioned.filter((id) => !listeners.some((seat) => seat.id === id));
  notifyMentioned(tx, entry, others);
}

/** Mails these seats of a mention, but only those that may read where it stands. */
export function notifyMentioned(tx: GameTransaction, entry: Shown, seatIds: string[]): void {
  for (const seat of readersOf(tx, entry)) {
    if (seatIds.includes(seat.id)) queueMail(tx, seat, { kind: "mention", entryId: entry.id });
  }
}

function readersOf({ table, by }: GameTransaction, { audience }: Shown): Seat[] {
  return table.seats.filter((seat) => seat.id !== by?.id && mayRead(readerFor(seat), audience));
}
