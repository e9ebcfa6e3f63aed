import { z } from "zod";
import { closeTurns, isTableTurn } from "@/lib/game/turns";
import { DONE, refuse } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";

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
