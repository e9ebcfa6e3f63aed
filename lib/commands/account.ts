import { z } from "zod";
import { address } from "@/lib/auth/address";
import { isTimeZone, ownerOf } from "@/lib/auth/profile";
import { withinLimit } from "@/lib/auth/rate-limit";
import { digest, newToken } from "@/lib/auth/secrets";
import { optionalLabel } from "@/lib/engine/limits";
import { after, DAY } from "@/lib/games/clock";
import type { World } from "@/lib/games/world";
import { outboxRow, type Intent } from "@/lib/notify/intent";
import { DONE, ok, parse, refuse, type Result } from "@/lib/result";
import { inTransaction } from "./transact";

const profile = z.object({
  name: optionalLabel,
  timeZone: z.string().refine(isTimeZone, "is not one that Vigil knows, such as Europe/Lisbon"),
});

const NO_ACCOUNT = refuse("not-found", "That account no longer exists.");
const DEAD_LINK = refuse(
  "refused",
  "That link has been used, has expired or has been replaced, or it is for another account. You can ask for a new one on your account page.",
);

/** The name is only suggested at new tables: each game keeps the one that was given there. */
export async function saveProfile({ db }: World, userId: string, given: unknown): Promise<Result> {
  const input = parse(profile, given);
  if (!input.ok) return input;
  const { name, timeZone } = input.value;
  await db
    .updateTable("User")
    .set({ name: name || null, timeZone })
    .where("id", "=", userId)
    .execute();
  return DONE;
}

async function mail({ db, now }: World, to: string, intent: Intent): Promise<void> {
  const row = outboxRow({ gameId: null, address: to }, intent, now());
  await db.insertInto("outbox").values(row).execute();
}

/**
 * Mails a link to a new address. Whoever asks gets the same answer whether or not the address has an
 * account: only its own mailbox is told that.
 */
export async function askToChangeAddress(
  world: World,
  userId: string,
  typed: string,
): Promise<Result> {
  const input = parse(z.object({ address }), { address: typed });
  if (!input.ok) return input;
  const wanted = input.value.address;
  const owner = await ownerOf(world.db, wanted);
  if (owner === userId) return refuse("refused", "That is your address already.");

  const most = world.settings.signInMailsPerHour;
  for (const key of [`address-change:by:${userId}`, `address-change:to:${digest(wanted)}`]) {
    if (await withinLimit(world.db, { key, most, seconds: 3600 }, world.now())) continue;
    return refuse(
      "rate-limited",
      `Vigil sends at most ${most} of these links an hour. Use the newest one, or try again later.`,
    );
  }

  const token = newToken();
  const pending = {
    address: wanted,
    tokenDigest: digest(token),
    expiresAt: after(world.now(), DAY),
  };
  const link = `${world.settings.origin}/account/confirm?token=${token}`;
  return inTransaction(world.db, async (db) => {
    await db
      .insertInto("addressChanges")
      .values({ userId, ...pending })
      .onConflict((conflict) => conflict.column("userId").doUpdateSet(pending))
      .execute();
    await mail({ ...world, db }, wanted, owner ? ALREADY_TAKEN : { kind: "new-address", link });
    return DONE;
  });
}

const ALREADY_TAKEN: Intent = {
  kind: "notice",
  subject: "This address already has a Vigil account",
  text: "Someone asked to move another Vigil account to this address. Nothing has changed, and they have not been told why.\n\nIf it was you: two accounts can’t be joined. Sign in with this address and change it, or delete its account, and then ask again.",
};

export async function cancelAddressChange({ db }: World, userId: string): Promise<void> {
  await db.deleteFrom("addressChanges").where("userId", "=", userId).execute();
}

/**
 * The address that a link would move this account to. A link works only for the account that asked,
 * so a mistyped address gives a stranger nothing.
 */
export async function addressAwaiting(
  { db, now }: World,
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

export function confirmAddress(outside: World, userId: string, token: string): Promise<Result> {
  return inTransaction(outside.db, async (db) => {
    const world = { ...outside, db };
    const user = db.selectFrom("User").select("email").where("id", "=", userId);
    const old = (await user.forUpdate().executeTakeFirst())?.email;
    if (!old) return NO_ACCOUNT;
    const awaiting = await addressAwaiting(world, userId, token);
    if (!awaiting.ok) return awaiting;
    const email = awaiting.value;
    if (await ownerOf(world.db, email)) {
      return refuse("conflict", "That address has since been given an account of its own.");
    }

    const emailVerified = world.now();
    await db.updateTable("User").set({ email, emailVerified }).where("id", "=", userId).execute();
    await cancelAddressChange(world, userId);
    await db.deleteFrom("mailFailures").where("userId", "=", userId).execute();
    await db.deleteFrom("VerificationToken").where("identifier", "=", old).execute();
    await mail(world, old, {
      kind: "notice",
      subject: "Your Vigil address has changed",
      text: `Your Vigil account now signs in, and gets its mail, at ${email}. Nothing more will come to this address.\n\nIf that wasn’t you, change it back from any device that is still signed in, or write to whoever runs ${world.settings.origin}.`,
    });
    return DONE;
  });
}
