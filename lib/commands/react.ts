import { z } from "zod";
import { DONE } from "@/lib/result";
import { REACTION_KINDS } from "@/lib/timeline/reactions";
import { findStandingPost, stirReaders } from "./change/posts";
import { command, id } from "./command";

/** Adds a reaction or takes it off. It is no post: it answers no turn and sends no mail. */
export const react = command({
  does: "react",
  who: "anyone",
  input: z.object({ entryId: id, kind: z.enum(REACTION_KINDS), isOn: z.boolean() }),
  async run(change, me, { entryId, kind, isOn }) {
    const post = await findStandingPost(change, me, entryId);
    if (!post.ok) return post;
    const { db } = change;
    const reaction = { postId: post.value.postId, memberId: me.member.id, kind };
    const write = isOn
      ? db
          .insertInto("reactions")
          .values(reaction)
          .onConflict((conflict) => conflict.doNothing())
      : db.deleteFrom("reactions").where((eb) => eb.and(reaction));
    await write.execute();
    await stirReaders(change, reaction.postId);
    return DONE;
  },
});
