import type { Db } from "@/db/connection";
import { loadGame } from "@/lib/game/load-game";
import { isOperator } from "@/lib/platform/operators";
import { refuse, type Refused } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { after, DAY } from "@/lib/platform/time";
import { isRecruitingAt } from "@/lib/recruiting/links";
import { admissionProblem } from "@/lib/seats/admission";
import { findInvitation, invitationPath } from "@/lib/seats/invitations";

const SUSPENDED = refuse(
  "forbidden",
  "Your account is suspended. If this is a mistake, write to whoever runs this site.",
);
const NOT_INVITED = refuse(
  "forbidden",
  "This site is by invitation only, and this address has no account or open invitation. Ask whoever runs your game for one, and open its link.",
);

/**
 * Why an address can't sign in, or get an account. The answer shows whether it has one, so give it
 * only to someone who has shown that they can read the address's mail.
 */
export async function refusalToSignIn(services: Services, email: string): Promise<Refused | null> {
  const { db, settings } = services;
  const account = await db
    .selectFrom("User")
    .select("suspendedAt")
    .where("email", "=", email)
    .executeTakeFirst();
  if (account) return account.suspendedAt ? SUSPENDED : null;
  if (settings.signUp === "open" || isOperator(settings, email)) return null;
  for (const path of await invitationsOf(services, email)) {
    if (await isOpenInvitation(db, path)) return null;
  }
  return NOT_INVITED;
}

/**
 * Remembers the invitation's page from which an address asks to sign in, for as long as its link
 * lasts. The link or the code may be used in a browser that knows nothing of that page.
 */
export async function noteAdmission(
  { db, settings, now }: Services,
  email: string,
  destination: string,
): Promise<void> {
  const path = destination.replace(/[?#].*/, "");
  if (settings.signUp === "open" || !(await isOpenInvitation(db, path))) return;
  const expiresAt = after(now(), DAY);
  await db
    .insertInto("admissions")
    .values({ addressDigest: digest(email), path, expiresAt })
    .onConflict((conflict) =>
      conflict.columns(["addressDigest", "path"]).doUpdateSet({ expiresAt }),
    )
    .execute();
}

/** The paths of the invitations that were mailed to an address, or that it has come from. */
async function invitationsOf({ db, now }: Services, email: string): Promise<string[]> {
  const mailed = await db
    .selectFrom("invitations")
    .select("token")
    .where("email", "=", email)
    .where("usedAt", "is", null)
    .where("revokedAt", "is", null)
    .execute();
  const visited = await db
    .selectFrom("admissions")
    .select("path")
    .where("addressDigest", "=", digest(email))
    .where("expiresAt", ">", now())
    .execute();
  return [...mailed.map(invitationPath), ...visited.map(({ path }) => path)];
}

async function isOpenInvitation(db: Db, path: string): Promise<boolean> {
  if (await isRecruitingAt(db, path)) return true;
  const token = /^\/join\/([^/]+)$/.exec(path)?.[1];
  const found = token ? await findInvitation(db, token) : null;
  if (!found?.ok) return false;
  const table = await loadGame(db, found.value.gameId);
  return !!table && !admissionProblem(table, found.value);
}
