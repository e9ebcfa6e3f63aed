import { domainToASCII } from "node:url";
import { address } from "@/lib/auth/address";
import { digest } from "@/lib/auth/secrets";
import { keepReply } from "@/lib/commands/keep-reply";
import { NOT_SEATED } from "@/lib/commands/transact";
import { writePost, writeTalk } from "@/lib/commands/write-post";
import { findReader } from "@/lib/games/membership";
import type { World } from "@/lib/games/world";
import {
  findReplyOwner,
  replyTokensIn,
  wordingAnswered,
  type ReplyOwner,
} from "@/lib/notify/reply-address";
import { ok, type Result } from "@/lib/result";
import type { Channel } from "@/lib/timeline/fact";
import { isAutomatic } from "./automatic";
import { hazardIn } from "./hazards";
import type { Incoming } from "./incoming";
import { ownWords } from "./own-words";
import { markHandled, NOTHING_FOUND, receiptFor, wasHandled } from "./receipt";
import { senderOf } from "./sender";
import { turnAway, type Rejection } from "./turn-away";

export type Outcome = "posted" | "drafted" | "empty" | "repeated" | "automatic" | Rejection;

const OUT_OF_CHARACTER = /^(\*{1,2}|_|)OOC(?::\1|\1\s?:|:)\s*/i;

/** Deals with one incoming mail. After a refusal nothing has changed, and it should come again. */
export async function receiveMail(world: World, mail: Incoming): Promise<Result<Outcome>> {
  if (isAutomatic(mail)) return ok("automatic");
  const from = mail.from.length === 1 ? address.safeParse(mail.from[0]).data : undefined;
  const identity = mail.messageId?.replace(/[<>\s]/g, "");
  const key = `mail:${digest(identity || [mail.recipients, mail.text, mail.html].join())}`;
  const reject = async (to: string | undefined, why: Rejection): Promise<Result<Outcome>> => {
    if (to) await turnAway(world, to, why, key);
    return ok(why);
  };

  const owner = await findReplyOwner(world.db, replyTokensIn(mail.recipients));
  if (!owner) return reject(from, "unaddressed");
  const isOwners = from !== undefined && inAscii(from) === inAscii(owner.email);
  if (!isOwners) return reject(owner.leftAt ? undefined : owner.email, "stranger");
  if (await wasHandled(world.db, owner, key)) return ok("repeated");
  return owner.leftAt ? reject(owner.email, "unseated") : takeReply(world, owner, mail, key);
}

function inAscii(mailbox: string): string {
  return mailbox.replace(/(?<=@).*/, (domain) => domainToASCII(domain) || domain);
}

async function takeReply(
  world: World,
  owner: ReplyOwner,
  mail: Incoming,
  key: string,
): Promise<Result<Outcome>> {
  const { db } = world;
  const reader = await findReader(db, owner);
  if (!reader) return NOT_SEATED;
  const words = ownWords(mail, senderOf(world.settings), wordingAnswered(owner));
  const text = words.text.replace(OUT_OF_CHARACTER, "");
  if (text === "") {
    await markHandled(world, owner, key, NOTHING_FOUND);
    return ok("empty");
  }

  // The huddle is out of character already, and table talk would show it to the GM.
  const channel = text !== words.text && owner.channel === "story" ? "talk" : owner.channel;
  const hazard = await hazardIn(world, reader, owner, { ...words, text }, channel);
  const posted = hazard === null ? await post(world, owner, { key, body: text }, channel) : null;
  if (posted?.ok) {
    await markHandled(world, owner, key, await receiptFor(db, owner, mail, words.leftOut));
    return ok("posted");
  }

  // Under the same key as the post, so that one mail can never become both a post and a draft.
  const reason = hazard ?? posted?.message ?? "";
  const { answersWhisper } = owner;
  const all = words.leftOut ? `${text}\n\n${words.leftOut}` : text;
  const kept = await keepReply(world, owner, { key, text: all, channel, reason, answersWhisper });
  if (!kept.ok) return kept.code === "conflict" ? ok("repeated") : kept;
  await markHandled(world, owner, key, null);
  return ok("drafted");
}

function post(
  world: World,
  owner: ReplyOwner,
  request: { key: string; body: string },
  channel: Channel,
): Promise<Result<unknown>> {
  if (channel !== "story") return writeTalk(world, owner, { ...request, channel });
  const place = { sceneId: owner.sceneId ?? undefined, threadId: owner.threadId ?? undefined };
  return writePost(world, owner, { ...request, ...place });
}
