import { z } from "zod";
import { findUserIdByEmail } from "@/lib/mail/preferences/addressee";
import { address } from "@/lib/platform/mail-address";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, ok, parse, refuse, type Result } from "@/lib/platform/result";
import { digest, newToken } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { after, DAY } from "@/lib/platform/time";
import { outboxRow, type Intent } from "@/lib/transaction/outbox-row";
import { inTransaction } from "@/lib/transaction/transact";
import { ALREADY_TAKEN_SUBJECT, rememberAddress } from "./addresses";

const NO_ACCOUNT = refuse("not-found", "That account no longer exists.");
const DEAD_LINK = refuse(
  "refused",
  "That link has been used, has expired or has been replaced, or it is for another account. You can ask for a new one on your account page.",
);

async function mail({ db, now }: Services, to: string, intent: Intent): Promise<void> {
  const row = outboxRow({ gameId: null, address: to }, intent, now());
  await db.insertInto("outbox").values(row).execute();
}

/**
 * Mails a confirmation link to a new address. The answer is the same whether or not that address
 * has an account, so that nobody can probe for accounts. Only the mail itself says so.
 */
export async function askToChangeAddress(
  services: Services,
  userId: string,
  typed: string,
): Promise<Result> {
  const input = parse(z.object({ address }), { address: typed });
  if (!input.ok) return input;
  const wanted = input.value.address;
  const owner = await findUserIdByEmail(services.db, wanted);
  if (owner === userId) return refuse("refused", "That is your address already.");

  const most = services.settings.signInMailsPerHour;
  for (const key of [`address-change:by:${userId}`, `address-change:to:${digest(wanted)}`]) {
    if (await withinLimit(services.db, { key, most, seconds: 3600 }, services.now())) continue;
    return refuse(
      "rate-limited",
      `Vigil sends at most ${most} of these links an hour. Use the newest one, or try again later.`,
    );
  }

  const token = newToken();
  const pending = {
    address: wanted,
    tokenDigest: digest(token),
    expiresAt: after(services.now(), DAY),
  };
  const link = `${services.settings.origin}/account/confirm?token=${token}`;
  return inTransaction(services.db, async (db) => {
    await db
      .insertInto("addressChanges")
      .values({ userId, ...pending })
      .onConflict((conflict) => conflict.column("userId").doUpdateSet(pending))
      .execute();
    await mail({ ...services, db }, wanted, owner ? ALREADY_TAKEN : { kind: "new-address", link });
    await rememberAddress(db, {
      userId,
      address: wanted,
      wasTheirs: false,
      usedAt: services.now(),
    });
    return DONE;
  });
}

const ALREADY_TAKEN: Intent = {
  kind: "notice",
  subject: ALREADY_TAKEN_SUBJECT,
  text: "Someone asked to move another Vigil account to this address. Nothing has changed, and they have not been told why.\n\nIf it was you: two accounts can’t be joined. Sign in with this address and change it, or delete its account, and then ask again.",
};

export async function cancelAddressChange({ db }: Services, userId: string): Promise<void> {
  await db.deleteFrom("addressChanges").where("userId", "=", userId).execute();
}

/**
 * The address that a link would move this account to. A link works only for the account that asked,
 * so a mistyped address gives a stranger nothing.
 */
export async function addressAwaiting(
  { db, now }: Services,
  userId: string,
  token: string,
): Promise<Result<string>> {
  const found = await db
    .selectFrom("addressChanges")
    .select("address")
    .where("userId", "=", userId)
    .where("tokenDigest", "=", digest(token))
    .where("expiresAt", ">", now())
    .executeTakeFirst();
  return found ? ok(found.address) : DEAD_LINK;
}

export function confirmAddress(outer: Services, userId: string, token: string): Promise<Result> {
  return inTransaction(outer.db, async (db) => {
    const services = { ...outer, db };
    const user = db.selectFrom("User").select("email").where("id", "=", userId);
    const old = (await user.forUpdate().executeTakeFirst())?.email;
    if (!old) return NO_ACCOUNT;
    const awaiting = await addressAwaiting(services, userId, token);
    if (!awaiting.ok) return awaiting;
    const email = awaiting.value;
    if (await findUserIdByEmail(services.db, email)) {
      return refuse("conflict", "That address has since been given an account of its own.");
    }

    const emailVerified = services.now();
    await db.updateTable("User").set({ email, emailVerified }).where("id", "=", userId).execute();
    await cancelAddressChange(services, userId);
    await db.deleteFrom("mailFailures").where("userId", "=", userId).execute();
    await db.deleteFrom("VerificationToken").where("identifier", "=", old).execute();
    await mail(services, old, {
      kind: "notice",
      subject: "Your Vigil address has changed",
      text: `Your Vigil account now signs in, and gets its mail, at ${email}. Nothing more will come to this address.\n\nIf that wasn’t you, change it back from any device that is still signed in, or write to whoever runs ${services.settings.origin}.`,
    });
    await rememberAddress(db, { userId, address: old, wasTheirs: true, usedAt: services.now() });
    return DONE;
  });
}
