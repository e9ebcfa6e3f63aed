import { sceneOf, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { isPaused } from "@/lib/game/turn-clocks";
import { refuse, type Refused } from "@/lib/platform/result";
import type { GameTransaction } from "./game-transaction";

// Only the rules know where a move lands, so these look at what a change has done so far, and their
// refusal rolls it back.

/** Refuses new words for the whole table in a paused scene. Whispers and table talk go through. */
export function postedWhilePaused({ table, added }: GameTransaction): Refused | null {
  const told = added.entries.filter(
    ({ postId, audience }) =>
      audience.includes("table") && added.posts.some(({ id }) => id === postId),
  );
  return refusalIn(table, told);
}

/**
 * Refuses a move that showed in a paused scene, from entry `first` on, or answered a turn there. One
 * that shows nothing, such as a private request, stands where the turns that it opens do.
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
  // Saying no to a private request must never have to wait, least of all for an X-card.
  const isQuietNo =
    closed.length > 0 &&
    opened.length === 0 &&
    [...closed, ...shown].every(({ audience }) => !audience.includes("table"));
  if (isQuietNo) return null;
  return refusalIn(table, [...answered, ...(shown.length > 0 ? shown : opened)]);
}

/** Refuses a player's way round the pause: carrying on in a scene of their own. */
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
    `“${scene.title}” is paused by the X-card. Your words are kept: send them once the ${table.ruleset.gmTitle} resumes play. Table talk is open.`,
  );
}
