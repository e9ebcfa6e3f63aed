import type { Db } from "@/db/connection";
import { MAX_PROSE } from "@/lib/engine/limits";
import { IS_PRIVATE, type Reader } from "@/lib/game/audience";
import type { Channel } from "@/lib/game/fact";
import type { Services } from "@/lib/platform/services";
import { selectEntries } from "@/lib/timeline/entries";
import { REPLY_MARKER } from "../letters/letter";
import { unsubscribePath } from "../letters/paths";
import { fingerprintsOf, repeatsAny } from "./fingerprints";
import type { OwnWords } from "./own-words";
import { replyTokensIn, type ReplyOwner } from "./reply-address";
import { senderOf } from "./sender";
import { asksToUnsubscribe, MAYBE_UNSUBSCRIBING } from "./unsubscribe";

const RECENT_SECRETS = 30;

/**
 * Why a reply must become a draft instead of a post, as a sentence for its writer; `null` if it can
 * be posted.
 */
export async function reasonNotToPost(
  { db, settings }: Services,
  reader: Reader,
  owner: ReplyOwner,
  { text, doubt }: OwnWords,
  channel: Channel,
): Promise<string | null> {
  if (asksToUnsubscribe(text) === "perhaps") return MAYBE_UNSUBSCRIBING;
  if (owner.answersWhisper) return "It answers a whisper, and the whole table would have seen it.";
  if (owner.answersNotice && channel === "story") {
    return "It answers a notice, so it may not be meant for the story.";
  }
  if (doubt === "unfinished") return "It was too big to read to its end.";
  if (doubt === "scattered")
    return "It was written in among the quoted mail, so check that it reads as you meant.";
  if (text.length > MAX_PROSE) {
    return `A post can be at most ${MAX_PROSE.toLocaleString("en")} characters long.`;
  }
  const unescaped = text.replaceAll("\\", "").replace(/\s+/g, " ");
  const holdsOurMail =
    unescaped.includes(REPLY_MARKER) ||
    unescaped.includes(unsubscribePath("")) ||
    senderOf(settings).addresses.some((ours) => unescaped.includes(ours)) ||
    replyTokensIn(unescaped).length > 0;
  if (holdsOurMail) return "It seems to hold part of the mail that you were answering.";

  const secrets = [...owner.secrets, ...fingerprintsOf(await recentSecrets(db, reader, channel))];
  return repeatsAny(text, secrets) ? "It repeats something that only you were shown." : null;
}

/** Mail programs quote whole conversations, so a secret may come from an earlier mail than this. */
async function recentSecrets(db: Db, reader: Reader, channel: Channel): Promise<string[]> {
  const rows = await selectEntries(db, reader)
    .where("entries.postId", "is not", null)
    .where(IS_PRIVATE)
    .$if(channel === "huddle", (query) => query.where("entries.channel", "!=", "huddle"))
    .orderBy("entries.seq", "desc")
    .limit(RECENT_SECRETS)
    .execute();
  // A writer may repeat their own private posts.
  return rows.flatMap(({ post }) =>
    post && post.writer.id !== reader.memberId ? [post.text] : [],
  );
}
