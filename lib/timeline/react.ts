import { z } from "zod";
import { DONE } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import { findUnremovedPost, refreshReaders } from "./find-post";
import { REACTION_KINDS } from "./reactions";

/** Adds or removes a reaction. Unlike a post, a reaction answers no turn and sends no mail. */
export const react = command({
  does: "react",
  who: "anyone",
  input: z.object({ entryId: id, kind: z.enum(REACTION_KINDS), isOn: z.boolean() }),
  async run(tx, me, { entryId, kind, isOn }) {
    const post = await findUnremovedPost(tx, me, entryId);
    if (!post.ok) return post;
    const { db } = tx;
    const reaction = { postId: post.value.postId, memberId: me.member.id, kind };
    const write = isOn
      ? db
          .insertInto("reactions")
          .values(reaction)
          .onConflict((conflict) => conflict.doNothing())
      : db.deleteFrom("reactions").where((eb) => eb.and(reaction));
    await write.execute();
    await refreshReaders(tx, reaction.postId);
    return DONE;
  },
});
