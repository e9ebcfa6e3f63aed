import type { SeatView, TurnView } from "@/lib/game/seat-view";

/** Whether a turn has to wait for its scene to be resumed. */
export function isHeld({ scenes }: SeatView, { kind, sceneId }: TurnView): boolean {
  return kind !== "resume" && scenes.some(({ id, isPaused }) => isPaused && id === sceneId);
}

/** Whether a turn is answered by a post in the story's own box. */
export function isWritingTurn({ source, kind, sceneId, threadId }: TurnView): boolean {
  if (source !== "table" || threadId) return false;
  return kind === "lead" ? sceneId !== null : kind === "spotlight" || kind === "epilogue";
}

/**
 * The viewer's turns. The first is `#turn`: the oldest that blocks the story, or else the most
 * urgent. The GM's lead is nearly always open, so it would hide the claims unless it gave way.
 * A milestone can be put off, so only a spotlight comes after it. What the rules ask outside any
 * scene waits for the GM to open one. Turns in a paused scene come last.
 */
export function myTurns(seatView: SeatView): TurnView[] {
  const age = ({ blocking, openedAt }: TurnView): number =>
    blocking ? openedAt.getTime() : Number.MAX_SAFE_INTEGER;
  const opensScene = seatView.turns.some(
    ({ kind, seatId, sceneId }) => kind === "lead" && seatId === seatView.me.id && !sceneId,
  );
  function lateness({ kind, key, source, sceneId, threadId }: TurnView): number {
    if (opensScene && source === "rules" && !sceneId && !threadId) return 4;
    const isMilestone = seatView.offers.some(({ turnId, declines }) => declines && turnId === key);
    return kind === "lead" ? 3 : kind === "spotlight" ? 2 : Number(isMilestone);
  }
  return seatView.turns
    .filter(({ seatId }) => seatId === seatView.me.id)
    .toSorted(
      (a, b) =>
        Number(isHeld(seatView, a)) - Number(isHeld(seatView, b)) ||
        age(a) - age(b) ||
        lateness(a) - lateness(b),
    );
}
