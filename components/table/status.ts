import { listOf, phraseText } from "@/lib/engine/phrase";
import type { Sight } from "@/lib/games/sight";

export function isMyTurn({ turns, me }: Sight): boolean {
  return turns.some((turn) => turn.seatId === me.id);
}

/** Whose turn it is, in one short line. */
export function statusOf({ turns, me, names }: Sight): string {
  const mine = turns.find((turn) => turn.seatId === me.id);
  if (mine) return `Your turn to ${phraseText(mine.task, names)}`;
  const awaited = [...new Set(turns.map((turn) => turn.seatId))].map((seat) => ({ seat }));
  return awaited.length > 0 ? `Waiting for ${phraseText(listOf(awaited), names)}` : "Nobody's turn";
}
