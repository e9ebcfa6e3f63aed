import { sql } from "kysely";
import { z } from "zod";
import { storable } from "@/lib/engine/limits";
import { DONE } from "@/lib/platform/result";
import { shorten } from "@/lib/prose/text";
import { MAX_DRAFT_BYTES, NEXT_VERSION } from "@/lib/timeline/drafts";
import { command } from "@/lib/transaction/command";
import { queueMail } from "@/lib/transaction/game-transaction";
import { echoOf, WELCOME_BACK } from "./receipt";

/** The longest draft that a browser may save again. */
const MAX_DRAFT_LENGTH = 200_000;
const MAX_ECHO_LENGTH = 4000;

/** Appends a reply that can't be posted to its writer's draft, and mails them the reason. */
export const saveReplyAsDraft = command({
  does: "keep a reply",
  who: "anyone",
  input: z.object({
    text: z.string().overwrite(storable),
    channel: z.enum(["story", "talk", "huddle"]),
    reason: z.string(),
    /**
     * If true, the text goes to the whisper draft, so that a stray tap can't post it to the table.
     */
    answersWhisper: z.boolean().optional(),
    /** The seat was quiet until this reply. */
    isBack: z.boolean().optional(),
  }),
  async run(tx, me, { text, channel, reason, answersWhisper, isBack }) {
    const { userId, id: memberId } = me.member;
    if (!userId) throw new Error("A caller has no account.");
    const body = shorten(text, MAX_DRAFT_LENGTH);
    const key = `${me.id}:${answersWhisper ? "whisper" : channel}`;
    const echo = echoOf(shorten(text, MAX_ECHO_LENGTH), text);
    const stored = await tx.db
      .insertInto("drafts")
      .values({ userId, gameId: me.gameId, key, body, savedAt: tx.now })
      .onConflict((conflict) =>
        conflict
          .columns(["userId", "gameId", "key"])
          .doUpdateSet({
            body: sql`concat_ws(${"\n\n"}::text, nullif(drafts.body, ''), excluded.body)`,
            // Whoever was to hear the words already there may not be meant to hear these.
            intent: sql`case when drafts.body = '' then '{}' else drafts.intent end #- '{aim,listeners}'`,
            savedAt: NEXT_VERSION,
          })
          .where(sql`octet_length(drafts.body)`, "<", MAX_DRAFT_BYTES),
      )
      .returning("key")
      .executeTakeFirst();
    if (!stored) {
      const full = `Your draft at the table has reached its limit of ${MAX_DRAFT_BYTES / 1e6} MB, so Vigil has not kept these words. They are still among your sent mail.`;
      const text = `Your reply was not posted. ${reason}\n\n${full}`;
      queueMail(tx, me, { kind: "receipt", subject: "your reply was not kept", text, echo });
      return DONE;
    }
    if (answersWhisper) {
      // The first release kept a whisper's listeners in a row of their own.
      await tx.db
        .updateTable("drafts")
        .set({ body: "", savedAt: sql`saved_at + interval '1 millisecond'` })
        .where("userId", "=", userId)
        .where("gameId", "=", me.gameId)
        .where("key", "=", `${me.id}:listeners`)
        .execute();
    }
    // An open tab must load the new draft before it next saves its own copy over it.
    tx.audiencesToRefresh.add(`member:${memberId}`);

    const kept = body === text ? "Your words are" : "As much as a draft can hold is";
    queueMail(tx, me, {
      kind: "receipt",
      subject: "your reply is kept as a draft",
      text: [
        ...(isBack ? [WELCOME_BACK] : []),
        `Your reply was not posted. ${reason}`,
        `${kept} waiting at the table, in the box that you write in.`,
      ].join("\n\n"),
      echo,
    });
    return DONE;
  },
});
