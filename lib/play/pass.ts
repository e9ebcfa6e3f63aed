import { z } from "zod";
import { command, id } from "@/lib/transaction/command";
import { TURN_IS_OVER } from "@/lib/transaction/defaults";
import { passTurn } from "@/lib/transaction/pass-turn";

/** Answers a spotlight or an epilogue without posting. */
export const pass = command({
  does: "pass",
  who: "playing",
  input: z.object({ turnId: id }),
  run(tx, me, { turnId }) {
    const turn = tx.table.turns.find(({ id, seatId }) => id === turnId && seatId === me.id);
    return turn ? passTurn(tx, turn) : TURN_IS_OVER;
  },
});
