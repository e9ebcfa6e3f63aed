import { isPaused } from "@/lib/games/clock";
import type { Seat, Table } from "@/lib/games/table";
import { refuse, type Refused } from "@/lib/result";
import type { Change } from "./change";

// Only the rules know where a move lands, so these look at what a change has done so far, and their
// refusal rolls it back.

/** Refuses new words for the whole table in a paused scene. Whispers and table talk go through. */
export function postedWhilePaused({ table, added }: Change): Refused | null {
  const told = added.entries.filter(
    ({ postId, audience }) =>
      audience.includes("table") && added.posts.some(({ id }) => id === postId),
  );
  return refusalIn(table, told);
}

/** Refuses a move that showed in a paused scene, from entry `first` on, or answered a turn there. */
export function movedWhilePaused(
  { table, added }: Change,
  me: Seat,
  first: number,
): Refused | null {
  const held = table.turns.filter(
    (turn) => turn.source === "rules" && turn.seatId === me.id && isPaused(table, turn),
  );
  const answered = held.filter(
    ({ key }) => !table.ruleset.turns(table.state).some(({ id }) => id === key),
  );
  return refusalIn(table, [...answered, ...added.entries.slice(first)]);
}

function refusalIn(table: Table, places: { sceneId?: string | null }[]): Refused | null {
  const scene = table.scenes.find(
    ({ id, pausedAt }) => pausedAt && places.some(({ sceneId }) => sceneId === id),
  );
  if (!scene) return null;
  return refuse(
    "refused",
    `“${scene.title}” is paused by the X-card. Your words are kept: send them once the ${table.ruleset.gmTitle} resumes play. Table talk is open.`,
  );
}
