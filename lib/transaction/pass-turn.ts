import type { LoadedGame, OpenTurn } from "@/lib/game/loaded-game";
import { handSpotlight, readyToLead } from "@/lib/game/spotlight";
import { closeTurns, isTableTurn } from "@/lib/game/turns";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import type { GameTransaction } from "./game-transaction";

/** Whether `passTurn` would accept. */
export function mayPass(table: LoadedGame, turn: OpenTurn, now: Date): boolean {
  return isTableTurn(turn, "lead")
    ? readyToLead(table, turn, now).length > 0
    : isTableTurn(turn, "spotlight") || isTableTurn(turn, "epilogue");
}

/**
 * Passes a spotlight, an epilogue or a lead. Passing the GM's lead gives the scene's cast the
 * spotlight, so that the game still waits on someone.
 */
export function passTurn({ table, now }: GameTransaction, turn: OpenTurn): Result {
  if (isTableTurn(turn, "lead") && turn.sceneId) {
    const seats = readyToLead(table, turn, now).map(({ id }) => id);
    if (seats.length === 0) {
      return refuse("refused", "Nobody in this scene can take the spotlight.");
    }
    handSpotlight(table, now, seats, { sceneId: turn.sceneId, thread: null });
    return DONE;
  }
  if (!mayPass(table, turn, now)) {
    return refuse("refused", "That turn needs an answer; it can't be passed.");
  }
  closeTurns(table, ({ id }) => id === turn.id);
  return DONE;
}
