import { z } from "zod";
import { handSpotlight } from "@/lib/games/spotlight";
import { castOf, type OpenTurn } from "@/lib/games/table";
import { closeTurns, isTableTurn } from "@/lib/games/turns";
import { DONE, refuse, type Result } from "@/lib/result";
import type { Change } from "./change/change";
import { command, id } from "./command";

/** Answers a spotlight or an epilogue without posting. */
export const pass = command({
  does: "pass",
  who: "playing",
  input: z.object({ turnId: id }),
  run(change, me, { turnId }) {
    const turn = change.table.turns.find(({ id, seatId }) => id === turnId && seatId === me.id);
    return turn ? passTurn(change, turn) : refuse("refused", "That turn is already over.");
  },
});

/** The GM's lead can't just lapse, since someone must be awaited: it goes to the scene's cast. */
export function passTurn({ table, now }: Change, turn: OpenTurn): Result {
  const scene = table.scenes.find(({ id }) => id === turn.sceneId);
  if (isTableTurn(turn, "lead") && scene) {
    const cast = castOf(table, scene).filter((seat) => !seat.quiet);
    if (cast.length === 0) return refuse("refused", "Nobody in this scene can take the spotlight.");
    const seats = cast.map(({ id }) => id);
    handSpotlight(table, now, seats, { sceneId: scene.id, thread: null });
    return DONE;
  }
  if (!isTableTurn(turn, "spotlight") && !isTableTurn(turn, "epilogue")) {
    return refuse("refused", "That turn needs an answer; it can't be passed.");
  }
  closeTurns(table, ({ id }) => id === turn.id);
  return DONE;
}

/** Finishes the story without the epilogues that are still to come. */
export const closeBook = command({
  does: "close the book",
  who: "gm",
  input: z.object({}),
  run({ table }) {
    if (table.game.phase !== "epilogue") {
      return refuse("refused", "The book closes after the story has ended.");
    }
    closeTurns(table, (turn) => isTableTurn(turn, "epilogue"));
    return DONE;
  },
});
