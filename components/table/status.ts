import { listOf, phraseText } from "@/lib/engine/phrase";
import type { SeatView } from "@/lib/game/seat-view";

/** The turns that can be answered. In a paused scene, that is only the GM's turn to resume. */
function liveTurns({ turns, scenes }: SeatView): SeatView["turns"] {
  const paused = scenes.filter(({ isPaused }) => isPaused).map(({ id }) => id);
  return turns.filter(({ kind, sceneId }) => kind === "resume" || !paused.includes(sceneId ?? ""));
}

export function isMyTurn(seatView: SeatView): boolean {
  return liveTurns(seatView).some((turn) => turn.seatId === seatView.me.id);
}

/** Whose turn it is, in one short line. */
export function statusOf(seatView: SeatView): string {
  const { me, names } = seatView;
  const turns = liveTurns(seatView);
  const mine = turns.find((turn) => turn.seatId === me.id);
  if (mine) return `Your turn to ${phraseText(mine.task, names)}`;
  const awaited = [...new Set(turns.map((turn) => turn.seatId))].map((seat) => ({ seat }));
  return awaited.length > 0 ? `Waiting for ${phraseText(listOf(awaited), names)}` : "Nobody's turn";
}
