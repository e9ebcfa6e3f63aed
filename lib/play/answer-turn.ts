import { z } from "zod";
import { voice } from "@/lib/game/voice";
import type { Result } from "@/lib/platform/result";
import { postInStory } from "@/lib/timeline/write-post";
import { command, id, optionalBody } from "@/lib/transaction/command";
import { TURN_IS_OVER } from "@/lib/transaction/defaults";
import { mayPass, passTurn } from "@/lib/transaction/pass-turn";

/**
 * Answers a spotlight, lead or epilogue turn: with a post in the turn's scene or thread, or by
 * passing if there is no text.
 */
export const answerTurn = command({
  does: "answer a turn to speak",
  who: "playing",
  input: z.object({ turnId: id, body: optionalBody, voice }),
  run(tx, me, { turnId, body, voice }): Result<unknown> | Promise<Result<unknown>> {
    const { table, now } = tx;
    const turn = table.turns.find(({ id, seatId }) => id === turnId && seatId === me.id);
    if (!turn) return TURN_IS_OVER;
    if (!body || !mayPass(table, turn, now)) return passTurn(tx, turn);
    const place = { sceneId: turn.sceneId ?? undefined, threadId: turn.threadId ?? undefined };
    return postInStory(tx, me, { body, voice, ...place });
  },
});
