import { withinLimit } from "@/lib/platform/rate-limit";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { findUserIdByEmail } from "../preferences/addressee";

const DAY_SECONDS = 86_400;
/**
 * A From can be forged, so rejection notices are limited: they must not become a way to fill an
 * inbox.
 */
const MAX_PER_DAY = 5;

export const EXPLANATIONS = {
  unaddressed:
    "Vigil couldn't tell which game it was for. Only a mail that invites a reply can be answered, at the address that it gives for replies. To stop a game's mail, use “Unsubscribe” at the foot of one of its mails.",
  unseated: "You no longer have that seat at the table.",
  suspended: "Your account is suspended.",
  stranger:
    "It came from a different address, and replies count only from this one. If it was yours, send it again from here. If it wasn't, someone has seen one of your mails.",
};

export type Rejection = keyof typeof EXPLANATIONS;

/**
 * Mails an account's owner, once for each reply, that the reply was rejected. An address with no
 * account gets nothing.
 */
export async function notifyOfRejection(
  services: Services,
  address: string,
  why: string,
  key: string,
): Promise<void> {
  const now = services.now();
  const text = `A reply by mail was not posted. ${why}\n\nVigil has not kept its words; they are still among the sender's sent mail.`;
  await services.db.transaction().execute(async (db) => {
    const userId = await findUserIdByEmail(db, address);
    if (!userId) return;
    const isWithin = (name: string, most: number): Promise<boolean> =>
      withinLimit(db, { key: `turned-away:${digest(name)}`, most, seconds: DAY_SECONDS }, now);
    if (!(await isWithin(userId + key, 1)) || !(await isWithin(userId, MAX_PER_DAY))) return;
    const intent = { kind: "receipt", subject: "A reply was not posted", text } as const;
    await db
      .insertInto("outbox")
      .values(outboxRow({ gameId: null, address }, intent, now))
      .execute();
  });
}
