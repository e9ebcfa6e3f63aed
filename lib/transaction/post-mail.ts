import { mayRead, readerFor, type AudienceKey } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import { queueMail, type GameTransaction } from "./game-transaction";

interface PostEntry {
  id: string;
  audience: readonly AudienceKey[];
}

/**
 * Queues mail for a new post: a whisper mail to each listener, and a mention mail to anyone else
 * mentioned.
 */
export function notifyReaders(tx: GameTransaction, entry: PostEntry, mentioned: string[]): void {
  const listeners = readersOf(tx, entry).filter(({ member }) =>
    entry.audience.includes(`member:${member.id}`),
  );
  for (const seat of listeners) queueMail(tx, seat, { kind: "whisper", entryId: entry.id });
  const others = mentioned.filter((id) => !listeners.some((seat) => seat.id === id));
  notifyMentioned(tx, entry, others);
}

/** Queues a mention mail to each of these seats that may read the entry. */
export function notifyMentioned(tx: GameTransaction, entry: PostEntry, seatIds: string[]): void {
  for (const seat of readersOf(tx, entry)) {
    if (seatIds.includes(seat.id)) queueMail(tx, seat, { kind: "mention", entryId: entry.id });
  }
}

function readersOf({ table, by }: GameTransaction, { audience }: PostEntry): Seat[] {
  return table.seats.filter((seat) => seat.id !== by?.id && mayRead(readerFor(seat), audience));
}
