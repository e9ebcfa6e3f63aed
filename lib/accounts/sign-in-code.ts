// A code is a short name for the link in the same mail. Using either uses up both.
import { randomInt } from "node:crypto";
import { z } from "zod";
import { CODE_DIGITS, CODE_MINUTES } from "@/lib/mail/letters/account";
import { address } from "@/lib/platform/mail-address";
import { withinLimit } from "@/lib/platform/rate-limit";
import { ok, parse, refuse, type Result } from "@/lib/platform/result";
import { digest, isSecret, keyedDigest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { after } from "@/lib/platform/time";
import { inTransaction } from "@/lib/transaction/transact";
import { findOrCreateAccount } from "./create-account";
import { sessionToRetry, startSession, type Browser, type NewSession } from "./start-session";
import { refusalToSignIn } from "./who-may-sign-in";

const TRIES_PER_CODE = 5;
/** Across all of an address's codes, so that asking for new ones buys a guesser little. */
const TRIES_PER_DAY = 20;

const DEAD_CODE = refuse(
  "refused",
  `That code no longer works. A code works once, for ${CODE_MINUTES} minutes and ${TRIES_PER_CODE} tries. Ask for a new mail.`,
);
const NO_MORE_TODAY = refuse(
  "rate-limited",
  "Too many codes have been tried for this address today. The link in the mail still works.",
);

const typedCode = z.object({
  address,
  code: z
    .string()
    .overwrite((text) => text.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}]/gu, ""))
    .regex(new RegExp(`^\\d{${CODE_DIGITS}}$`), `is the ${CODE_DIGITS} digits in the mail`),
});

/** Keyed, since anyone with a copy of the database could try every code against a plain hash. */
function codeDigest({ settings }: Services, email: string, code: string): string {
  return keyedDigest(settings.authSecret, ["sign-in code", email, code]);
}

/** Makes an address's code, in place of any earlier one. `linkToken` is its link, as stored. */
export async function issueCode(
  services: Services,
  email: string,
  linkToken: string,
): Promise<string> {
  const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, "0");
  const row = {
    codeDigest: codeDigest(services, email, code),
    linkToken,
    tries: 0,
    expiresAt: after(services.now(), CODE_MINUTES * 60_000),
  };
  await services.db
    .insertInto("signInCodes")
    .values({ addressDigest: digest(email), ...row })
    .onConflict((conflict) => conflict.column("addressDigest").doUpdateSet(row))
    .execute();
  return code;
}

/**
 * Checks a code, and returns its link's token. The try is counted first, in one statement and
 * outside any transaction, so that neither a race nor a rollback gives a free guess.
 */
async function checkCode(services: Services, email: string, code: string): Promise<Result<string>> {
  const { db, now } = services;
  const issued = await db
    .updateTable("signInCodes")
    .set((eb) => ({ tries: eb("tries", "+", 1) }))
    .where("addressDigest", "=", digest(email))
    .where("expiresAt", ">", now())
    .where("tries", "<", TRIES_PER_CODE)
    .returningAll()
    .executeTakeFirst();
  if (!issued) return DEAD_CODE;
  const daily = { key: `sign-in:code:${digest(email)}`, most: TRIES_PER_DAY, seconds: 86_400 };
  if (!(await withinLimit(db, daily, now()))) return NO_MORE_TODAY;
  if (isSecret(codeDigest(services, email, code), issued.codeDigest)) return ok(issued.linkToken);
  return refuse(
    "refused",
    issued.tries < TRIES_PER_CODE
      ? "That isn't the code. Only the one in the newest mail works."
      : "That isn't the code, and it was the last try. Use the mail's link, or ask for a new mail.",
  );
}

export async function signInWithCode(
  services: Services,
  typed: z.input<typeof typedCode>,
  browser: Browser,
): Promise<Result<NewSession>> {
  const input = parse(typedCode, typed);
  if (!input.ok) return input;
  const email = input.value.address;
  const checked = await checkCode(services, email, input.value.code);
  if (!checked.ok) return checked;
  const linkToken = checked.value;
  const refusal = await refusalToSignIn(services, email);
  if (refusal) return refusal;

  return inTransaction(services.db, async (db) => {
    const inside = { ...services, db };
    const link = await db
      .deleteFrom("VerificationToken")
      .where("token", "=", linkToken)
      .where("identifier", "=", email)
      .returning("token")
      .executeTakeFirst();
    const session = link
      ? await startSession(inside, await findOrCreateAccount(inside, email), linkToken, browser)
      : await sessionToRetry(inside, linkToken, browser);
    return session ? ok(session) : DEAD_CODE;
  });
}
