import { z } from "zod";
import { speakerFor, voice } from "@/lib/game/voice";
import { parse, refuse } from "@/lib/platform/result";
import { applyMove } from "@/lib/transaction/apply-move";
import { command, id, optionalBody } from "@/lib/transaction/command";
import { movedWhilePaused } from "@/lib/transaction/while-paused";

/** A rules action, with the post that narrates it if there is one. */
export const makeMove = command({
  does: "make moves",
  who: "playing",
  input: z.object({
    move: z.unknown(),
    body: optionalBody,
    voice,
    /** The scene for a move whose offer allows any. By default, the seat's own. */
    sceneId: id.optional(),
  }),
  async run(tx, me, input) {
    const move = parse(z.object({ move: tx.table.ruleset.moves }), input);
    if (!move.ok) return move;
    tx.chosenScene = tx.table.scenes.find((scene) => scene.id === input.sceneId);
    if (input.sceneId && !tx.chosenScene) {
      return refuse("refused", "That scene has closed. You can make this move in an open one.");
    }
    const speaker = speakerFor(tx.table, me, input.voice);
    if (!speaker.ok) return speaker;
    const voiced = { characterId: speaker.value, isVoiceChosen: input.voice !== undefined };
    const post = input.body ? { body: input.body, ...voiced } : undefined;
    const first = tx.added.entries.length;
    const moved = await applyMove(tx, { seat: me.id, by: "self" }, move.value.move, post);
    return (moved.ok && movedWhilePaused(tx, me, first)) || moved;
  },
});
