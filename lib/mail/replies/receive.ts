import { domainToASCII } from "node:url";
import type { Channel } from "@/lib/game/fact";
import { findReader } from "@/lib/game/membership";
import { address } from "@/lib/platform/mail-address";
import { ok, type Result } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { NOT_SEATED } from "@/lib/transaction/transact";
import { isAutomatic } from "./automatic";
import { markHandled, wasHandled } from "./handled";
import type { IncomingMail } from "./incoming";
import { ownWords } from "./own-words";
import { reasonNotToPost } from "./reason-not-to-post";
import { NOTHING_FOUND, receiptFor } from "./receipt";
import { notifyOfRejection, type Rejection } from "./rejection";
import { findReplyOwner, replyTokensIn, wordingAnswered, type ReplyOwner } from "./reply-address";
import { saveReplyAsDraft } from "./save-as-draft";
import { senderOf } from "./sender";

export type ReplyOutcome = "posted" | "drafted" | "empty" | "repeated" | "automatic" | Rejection;

const OUT_OF_CHARACTER = /^(\*{1,2}|_|)OOC(?::\1|\1\s?:|:)\s*/i;

/**
 * Handles one inbound mail. After a refusal nothing has changed, and the provider should deliver it
 * again.
 */
export async function receiveMail(
  services: Services,
  mail: IncomingMail,
): Promise<Result<ReplyOutcome>> {
  if (isAutomatic(mail)) return ok("automatic");
  const from = mail.from.length === 1 ? address.safeParse(mail.from[0]).data : undefined;
  const identity = mail.messageId?.replace(/[<>\s]/g, "");
  const key = `mail:${digest(identity || [mail.recipients, mail.text, mail.html].join())}`;
  const reject = async (to: string | undefined, why: Rejection): Promise<Result<ReplyOutcome>> => {
    if (to) await notifyOfRejection(services, to, why, key);
    return ok(why);
  };

  const owner = await findReplyOwner(services.db, replyTokensIn(mail.recipients));
  if (!owner) return reject(from, "unaddressed");
  const isOwners = from !== undefined && inAscii(from) === inAscii(owner.email);
  if (!isOwners) return reject(owner.leftAt ? undefined : owner.email, "stranger");
  if (await wasHandled(services.db, owner, key)) return ok("repeated");
  return owner.leftAt ? reject(owner.email, "unseated") : takeReply(services, owner, mail, key);
}

function inAscii(mailbox: string): string {
  return mailbox.replace(/(?<=@).*/, (domain) => domainToASCII(domain) || domain);
}

async function takeReply(
  services: Services,
  owner: ReplyOwner,
  mail: IncomingMail,
  key: string,
): Promise<Result<ReplyOutcome>> {
  const { db } = services;
  const reader = await findReader(db, owner);
  if (!reader) return NOT_SEATED;
  const words = ownWords(mail, senderOf(services.settings), wordingAnswered(owner));
  const text = words.text.replace(OUT_OF_CHARACTER, "");
  if (text === "") {
    await markHandled(services, owner, key, NOTHING_FOUND);
    return ok("empty");
  }

  // "OOC:" moves only a story reply. The huddle is out of character already, and table talk would
  // show the reply to the GM.
  const channel = text !== words.text && owner.channel === "story" ? "talk" : owner.channel;
  const reasonToHold = await reasonNotToPost(services, reader, owner, { ...words, text }, channel);
  const posted =
    reasonToHold === null ? await post(services, owner, { key, body: text }, channel) : null;
  if (posted?.ok) {
    await markHandled(services, owner, key, await receiptFor(db, owner, mail, words.leftOut));
    return ok("posted");
  }

  // The draft uses the post's idempotency key, so that one mail can never become both.
  const reason = reasonToHold ?? posted?.message ?? "";
  const { answersWhisper } = owner;
  const all = words.leftOut ? `${text}\n\n${words.leftOut}` : text;
  const kept = await saveReplyAsDraft(services, owner, {
    key,
    text: all,
    channel,
    reason,
    answersWhisper,
  });
  if (!kept.ok) return kept.code === "conflict" ? ok("repeated") : kept;
  await markHandled(services, owner, key, null);
  return ok("drafted");
}

function post(
  services: Services,
  owner: ReplyOwner,
  request: { key: string; body: string },
  channel: Channel,
): Promise<Result<unknown>> {
  if (channel !== "story") return writeTalk(services, owner, { ...request, channel });
  const place = { sceneId: owner.sceneId ?? undefined, threadId: owner.threadId ?? undefined };
  return writePost(services, owner, { ...request, ...place });
}
