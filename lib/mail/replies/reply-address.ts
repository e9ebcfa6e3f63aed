import { randomBytes } from "node:crypto";
import { sql, type Selectable } from "kysely";
import type { Db } from "@/db/connection";
import type { ReplyAddressesTable } from "@/db/tables/mail";
import type { Services } from "@/lib/platform/services";
import { ANY_POST, type ReplyTarget } from "../letters/reply";
import { fingerprintsOf } from "./fingerprints";

/** Hexadecimal, because mail systems feel free to change the case of an address. */
const TOKEN = /\+([0-9a-f]{24})(?![0-9a-z])/gi;

/**
 * A mail's wording is stored in the `secrets` column too. This prefix tells it from the
 * fingerprints.
 */
const WORDING_PREFIX = "wording:";

/** The tokens of any reply addresses in a text. */
export function replyTokensIn(text: string): string[] {
  return Array.from(text.matchAll(TOKEN), ([, token = ""]) => token.toLowerCase());
}

/** Whoever has a token can post as its member, so none stays in text that may be published. */
export function withoutReplyTokens(text: string): string {
  return text.replace(TOKEN, "");
}

/** The address for replies to one mail. A retry of the mail gets the same one. */
export async function issueReplyAddress(
  services: Services,
  memberId: string,
  messageId: string,
  target: ReplyTarget,
  { wording = "", mayHaveArrived = false } = {},
): Promise<string> {
  const { channel, sceneId, threadId, turnId, moveVersion, privateText } = target;
  const { answersWhisper, answersNotice, recappedTo } = target;
  const place = { channel, sceneId, threadId };
  const { token } = await services.db
    .insertInto("replyAddresses")
    .values({
      token: randomBytes(12).toString("hex"),
      memberId,
      messageId,
      ...place,
      turnId,
      moveVersion,
      answersWhisper,
      answersNotice,
      recappedTo,
      secrets: [...fingerprintsOf(privateText), ...(wording ? [WORDING_PREFIX + wording] : [])],
      createdAt: services.now(),
    })
    .onConflict((conflict) =>
      conflict.columns(["memberId", "messageId"]).doUpdateSet({
        ...place,
        // A retry may be about another turn. If the first try arrived, its reader knows only that one.
        ...(!mayHaveArrived && { turnId, moveVersion }),
        // Keeps the fingerprints of both attempts, since either may be the one that arrived.
        secrets: sql`array(select distinct unnest(reply_addresses.secrets || excluded.secrets))`,
      }),
    )
    .returning("token")
    .executeTakeFirstOrThrow();
  return services.settings.replyAddress.replace("@", `+${token}@`);
}

/** A member's own address for posting by mail, in whichever scene they are in at the time. */
export function standingReplyAddress(services: Services, memberId: string): Promise<string> {
  return issueReplyAddress(services, memberId, "", ANY_POST);
}

/** A reply address, with the member that it was issued to. */
export interface ReplyOwner extends Selectable<ReplyAddressesTable> {
  gameId: string;
  seatId: string;
  userId: string;
  email: string;
  /** When the member left their seat. From then on the address takes no replies. */
  leftAt: Date | null;
  suspendedAt: Date | null;
}

/** The wording of the mail that an address was issued for; empty if none was kept. */
export function wordingAnswered({ secrets }: ReplyOwner): string {
  return secrets
    .flatMap((it) => (it.startsWith(WORDING_PREFIX) ? it.slice(WORDING_PREFIX.length) : []))
    .join("");
}

export async function findReplyOwner(db: Db, tokens: string[]): Promise<ReplyOwner | undefined> {
  if (tokens.length === 0) return undefined;
  return db
    .selectFrom("replyAddresses")
    .innerJoin("members", "members.id", "replyAddresses.memberId")
    .innerJoin("User", "User.id", "members.userId")
    .selectAll("replyAddresses")
    .select(["members.gameId", "members.seatId", "members.leftAt"])
    .select(["User.id as userId", "User.email", "User.suspendedAt"])
    .where("token", "in", tokens.slice(0, 20))
    .orderBy("replyAddresses.createdAt", "desc")
    .executeTakeFirst();
}
