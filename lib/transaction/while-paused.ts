import { quoted } from "@/lib/engine/labels";
import { sceneOf, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { isPaused } from "@/lib/game/turn-clocks";
import { refuse, type Refused } from "@/lib/platform/result";
import type { GameTransaction } from "./game-transaction";

// Only the ruleset knows which scene a move lands in. So these checks run afterwards, on what the
// transaction has added, and their refusal rolls it back.

/** Refuses a public post in a paused scene. Whispers and table talk are allowed. */
export function postedWhilePaused({ table, added }: GameTransaction): Refused | null {
  const told = added.entries.filter(
    ({ postId, audience }) =>
      audience.includes("table") && added.posts.some(({ id }) => id === postId),
  );
  return refusalIn(table, told);
}

/**
 * Refuses a move that added entries (from index `first` on) to a paused scene, or answered a turn
 * there. A move with no entries, such as a private request, is judged by the scenes of the turns
 * that it opens.
 */
export function movedWhilePaused(
  { table, added }: GameTransaction,
  me: Seat,
  first: number,
): Refused | null {
  if (!table.scenes.some(({ pausedAt }) => pausedAt)) return null;
  const held = table.turns.filter(
    (turn) => turn.source === "rules" && turn.seatId === me.id && isPaused(table, turn),
  );
  const wanted = table.ruleset.turns(table.state);
  const answered = held.filter(({ key }) => !wanted.some(({ id }) => id === key));
  const shown = added.entries.slice(first);
  const opened = wanted
    .filter(({ id }) => !table.turns.some(({ key }) => key === id))
    .map(({ scene }) => ({ sceneId: scene }));
  const closed = table.turns.filter(
    ({ source, key }) => source === "rules" && !wanted.some(({ id }) => id === key),
  );
  // Declining a private request is always allowed, above all while the X-card is in play.
  const isQuietNo =
    closed.length > 0 &&
    opened.length === 0 &&
    [...closed, ...shown].every(({ audience }) => !audience.includes("table"));
  if (isQuietNo) return null;
  return refusalIn(table, [...answered, ...(shown.length > 0 ? shown : opened)]);
}

/** Refuses to let a player get round a pause by opening a side scene. */
export function leftWhilePaused(table: LoadedGame, me: Seat): Refused | null {
  return refusalIn(table, [{ sceneId: sceneOf(table, me.id)?.id }]);
}

function refusalIn(table: LoadedGame, places: { sceneId?: string | null }[]): Refused | null {
  const scene = table.scenes.find(
    ({ id, pausedAt }) => pausedAt && places.some(({ sceneId }) => sceneId === id),
  );
  if (!scene) return null;
  return refuse(
    "refused",
    `${quoted(scene.title)} is paused by the X-card. Your words are kept: send them once the ${table.ruleset.gmTitle} resumes play. Table talk is open.`,
  );
}
