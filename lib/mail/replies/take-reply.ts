import type { Channel } from "@/lib/game/fact";
import { findReader } from "@/lib/game/membership";
import { DONE, ok, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { renderProse } from "@/lib/prose/render";
import { excerpt } from "@/lib/prose/text";
import { keepCuts } from "@/lib/timeline/cuts";
import { writeTalk } from "@/lib/timeline/write-talk";
import { inTransaction, lockGame, NOT_SEATED, transact } from "@/lib/transaction/transact";
import { answerInStory } from "./answer";
import { markHandled, wasHandled } from "./handled";
import type { IncomingMail } from "./incoming";
import { splitOutOfCharacter } from "./out-of-character";
import { joined, ownWords, type OwnWords } from "./own-words";
import { reasonNotToPost } from "./reason-not-to-post";
import { nothingFound, receiptFor } from "./receipt";
import { wordingAnswered, type ReplyOwner } from "./reply-address";
import { saveReplyAsDraft } from "./save-as-draft";
import { senderOf } from "./sender";
import { asksToUnsubscribe, unsubscribe } from "./unsubscribe";

export type Taken = "posted" | "drafted" | "unsubscribed" | "empty" | "repeated";

/** A reply that has words, and where they are to go. */
interface Reply {
  owner: ReplyOwner;
  mail: IncomingMail;
  key: string;
  words: OwnWords;
  channel: Channel;
  body: string;
  /** Out-of-character words that were taken out of a story post. */
  remarks: string;
  /** The seat was quiet. Any reply ends that, as any command does. */
  isBack: boolean;
}

/** Acts on a reply from a seated member: posts it, keeps it as a draft, or does what it asks. */
export async function takeReply(
  services: Services,
  owner: ReplyOwner,
  mail: IncomingMail,
  key: string,
): Promise<Result<Taken>> {
  const reader = await findReader(services.db, owner);
  if (!reader) return NOT_SEATED;
  const words = ownWords(mail, senderOf(services.settings), wordingAnswered(owner));
  const { story, talk } = splitOutOfCharacter(words.text);
  const said = joined([story, talk]);
  if (asksToUnsubscribe(said || mail.subject) === "yes") {
    await markHandled(services, owner, key, await unsubscribe(services, owner.memberId));
    return ok("unsubscribed");
  }
  const { quiet: isBack } = await services.db
    .selectFrom("seats")
    .select("quiet")
    .where("id", "=", owner.seatId)
    .executeTakeFirstOrThrow();
  if (said === "") {
    if (isBack) {
      const back = await transact(services, owner, { key, content: "come back" }, () => DONE);
      if (!back.ok) return back;
    }
    await markHandled(services, owner, key, nothingFound(words.cuts, isBack));
    return ok("empty");
  }

  // Only a story reply is moved. The huddle is out of character already, and table talk would show
  // the reply to the GM.
  const isStory = owner.channel === "story";
  const channel = isStory && story === "" ? "talk" : owner.channel;
  const body = story === "" ? talk : isStory ? story : words.text;
  const remarks = isStory && story !== "" ? talk : "";
  const reply = { owner, mail, key, words, channel, body, remarks, isBack };

  const whole = { ...words, text: remarks ? words.text : body };
  const reason = await reasonNotToPost(services, reader, owner, whole, channel);
  if (reason !== null) return keepAsDraft(services, reply, reason);
  const posted = await inTransaction(services.db, (db) => publish({ ...services, db }, reply));
  return posted.ok ? ok("posted") : keepAsDraft(services, reply, posted.message);
}

/** Runs in one transaction, so that no part of a reply is posted without the rest. */
async function publish(services: Services, reply: Reply): Promise<Result> {
  const { db } = services;
  const { owner, mail, key, words, channel, body, remarks } = reply;
  const table = await lockGame(db, owner.gameId);
  if (!table) return NOT_SEATED;
  // The same mail may have been delivered twice at once. The lock waited for the other one.
  if (await wasHandled(db, owner, key)) return DONE;
  const posted = await (channel === "story"
    ? answerInStory(services, table, owner, { key, body })
    : writeTalk(services, owner, { key, body, channel }));
  if (!posted.ok) return posted;
  if (remarks) {
    const request = { key: `${key}:talk`, body: remarks, channel: "talk" } as const;
    const told = await writeTalk(services, owner, request);
    if (!told.ok) return told;
  }
  await keepCuts(db, { postId: posted.value.postId, userId: owner.userId, body }, words.cuts);
  await markHandled(services, owner, key, await receiptFor(db, owner, mail, words, remarks !== ""));
  return DONE;
}

/**
 * Its writer reads a draft before anyone else does, so what was cut goes back in for them to judge.
 * A mail's header is only shown in the receipt.
 */
async function keepAsDraft(services: Services, reply: Reply, why: string): Promise<Result<Taken>> {
  const { owner, key, words, channel, body, remarks, isBack } = reply;
  const header = words.cuts.find(({ kind }) => kind === "header");
  const others = words.cuts.filter((cut) => cut !== header);
  const text = joined([remarks ? words.text : body, ...others.map((cut) => cut.text)]);
  const reason = joined([
    why,
    others.some(({ kind }) => kind === "signature")
      ? "The draft ends with what looks like your mail's signature. Delete that before you post."
      : "",
    header ? `This header was left out: ${excerpt(renderProse(header.text).text, 2000)}` : "",
  ]);
  const { answersWhisper } = owner;
  // The draft uses the post's idempotency key, so that one mail can never become both.
  const request = { key, text, channel, reason, answersWhisper, isBack };
  const kept = await saveReplyAsDraft(services, owner, request);
  if (!kept.ok) return kept.code === "conflict" ? ok("repeated") : kept;
  await markHandled(services, owner, key, null);
  return ok("drafted");
}
