import { z } from "zod";
import { voice } from "@/lib/game/voice";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { body, command, id } from "@/lib/transaction/command";
import { addEntry, addPost } from "@/lib/transaction/entries";
import { takeVoice } from "@/lib/transaction/introduce";
import { quoteProblem } from "@/lib/transaction/quotes";
import { findThread } from "@/lib/transaction/threads";
import { findUnremovedPost } from "./find-post";
import { FINISHED, moveSpotlightOn, type Posted } from "./write-post";

/** Replies under a post. A reply always has the same audience as that post. */
export const writeReply = command({
  does: "reply",
  who: "anyone",
  input: z.object({ entryId: id, body, voice }),
  async run(tx, me, input): Promise<Result<Posted>> {
    const { table } = tx;
    const answered = await findUnremovedPost(tx, me, input.entryId);
    if (!answered.ok) return answered;
    const { audience, channel, sceneId, threadId } = answered.value;
    const isStory = channel === "story";
    if (isStory && me.role === "spectator") {
      return refuse(
        "forbidden",
        "You are watching this game, so you can reply only in table talk.",
      );
    }
    if (isStory && table.game.phase === "finished") return FINISHED;
    const place = { sceneId, thread: threadId ? await findThread(tx, "id", threadId) : null };
    const speech = { ...place, voice: input.voice, isPublic: audience.includes("table") };
    const speaker = isStory ? await takeVoice(tx, me, speech) : ok(null);
    if (!speaker.ok) return speaker;
    const leak = await quoteProblem(tx, me, input.body, audience);
    if (leak) return leak;

    const postId = addPost(tx, me, { body: input.body, characterId: speaker.value });
    const placement = { ...place, channel, audience, under: answered.value };
    const posted = ok({ entryId: addEntry(tx, placement, { postId }), postId });
    // A reply doesn't answer an epilogue turn, which needs a post of its own.
    if (!isStory || !audience.includes("table") || table.game.phase !== "play") return posted;
    const passed = await moveSpotlightOn(tx, me, place, []);
    return passed.ok ? posted : passed;
  },
});
