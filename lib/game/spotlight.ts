import { say, type Phrase } from "@/lib/engine/phrase";
import {
  castOf,
  gmOf,
  isOccupied,
  playersOf,
  seatAwaited,
  type LoadedGame,
  type OpenTurn,
  type Scene,
  type Seat,
  type Thread,
} from "./loaded-game";
import { isAway } from "./turn-clocks";
import { closeTurns, isTableTurn, newTurn } from "./turns";

/** Where something is said: in a scene, and perhaps in one of its threads. */
export interface Place {
  sceneId: string | null;
  thread: Thread | null;
}

function shinesOn(turn: OpenTurn, seatId: string, place: Place): boolean {
  if (turn.seatId !== seatId || !isTableTurn(turn, "spotlight")) return false;
  return place.thread?.about
    ? turn.threadId === place.thread.id
    : turn.threadId === null && turn.sceneId === place.sceneId;
}

/** Whether anyone is there to answer, now or on their return from being away. */
export function isExpected(seat: Seat): boolean {
  return isOccupied(seat) && !seat.quiet;
}

/** The players who could carry a scene on if the GM passed its lead. */
export function readyToLead(table: LoadedGame, lead: OpenTurn, now: Date): Seat[] {
  const scene = table.scenes.find(({ id }) => id === lead.sceneId);
  return scene ? castOf(table, scene).filter((seat) => isExpected(seat) && !isAway(seat, now)) : [];
}

/** Gives players a turn to speak, which blocks nothing. The quiet are not waited for. */
export function handSpotlight(table: LoadedGame, now: Date, seatIds: string[], place: Place): void {
  const about = place.thread?.about;
  for (const seat of playersOf(table)) {
    if (!seatIds.includes(seat.id) || !isExpected(seat)) continue;
    if (table.turns.some((turn) => shinesOn(turn, seat.id, place))) continue;
    table.turns.push(
      newTurn(table, now, {
        seatId: seat.id,
        kind: "spotlight",
        task: about ? say`remember ${{ character: about }}` : say`take the story on`,
        sceneId: place.sceneId,
        threadId: about ? (place.thread?.id ?? null) : null,
      }),
    );
  }
}

/** A seat has spoken in a place, which answers its spotlight there, or its epilogue. */
export function answerSpotlight(table: LoadedGame, seatId: string, place: Place): void {
  closeTurns(
    table,
    (turn) =>
      shinesOn(turn, seatId, place) ||
      (turn.seatId === seatId && isTableTurn(turn, "epilogue") && !place.thread),
  );
}

/**
 * Keeps a running game waiting on someone: the GM has the lead of every scene in which nobody else
 * is awaited. Only public turns count, or the lead's coming and going would give a secret away.
 * The spotlight of someone away is kept for them, but holds nobody up.
 */
export function updateLeads(table: LoadedGame, now: Date): void {
  const gm = gmOf(table);
  const holdsUp = (turn: OpenTurn): boolean =>
    turn.source === "rules"
      ? turn.audience.includes("table") && (turn.blocking || turn.seatId === gm.id)
      : isTableTurn(turn, "spotlight") &&
        turn.threadId === null &&
        !isAway(seatAwaited(table, turn), now);
  const isIdle = (scene: Scene | null): boolean =>
    !table.turns.some((turn) => holdsUp(turn) && (!scene || turn.sceneId === scene.id));

  const scenes = table.scenes.length > 0 ? table.scenes : [null];
  const idle = table.game.phase === "play" ? scenes.filter(isIdle) : [];
  const ids = idle.map((scene) => scene?.id ?? null);
  closeTurns(table, (turn) => isTableTurn(turn, "lead") && !ids.includes(turn.sceneId));
  for (const scene of idle) {
    const sceneId = scene?.id ?? null;
    if (table.turns.some((turn) => isTableTurn(turn, "lead") && turn.sceneId === sceneId)) continue;
    const task = leadTask(table, scene);
    table.turns.push(newTurn(table, now, { seatId: gm.id, kind: "lead", task, sceneId }));
  }
}

function leadTask(table: LoadedGame, scene: Scene | null): Phrase {
  if (!scene) return say`open a scene`;
  return table.scenes.length > 1
    ? say`say what happens next in “${scene.title}”`
    : say`say what happens next`;
}
