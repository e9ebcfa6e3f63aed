import { listOf, phraseText } from "@/lib/engine/phrase";
import type { Sight } from "@/lib/games/sight";

/** A paused scene waits only for the GM to resume it. */
function liveTurns({ turns, scenes }: Sight): Sight["turns"] {
  const paused = scenes.filter(({ isPaused }) => isPaused).map(({ id }) => id);
  return turns.filter(({ kind, sceneId }) => kind === "resume" || !paused.includes(sceneId ?? ""));
}

export function isMyTurn(sight: Sight): boolean {
  return liveTurns(sight).some((turn) => turn.seatId === sight.me.id);
}

/** Whose turn it is, in one short line. */
export function statusOf(sight: Sight): string {
  const { me, names } = sight;
  const turns = liveTurns(sight);
  const mine = turns.find((turn) => turn.seatId === me.id);
  if (mine) return `Your turn to ${phraseText(mine.task, names)}`;
  const awaited = [...new Set(turns.map((turn) => turn.seatId))].map((seat) => ({ seat }));
  return awaited.length > 0 ? `Waiting for ${phraseText(listOf(awaited), names)}` : "Nobody's turn";
}
