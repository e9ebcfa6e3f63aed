import { findUserIdByEmail } from "@/lib/mail/preferences/addressee";
import { ok, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { isLivePass } from "@/lib/seats/invitation-pass";
import { findInvitation } from "@/lib/seats/invitations";
import { joinGame } from "@/lib/seats/join-game";
import { inTransaction } from "@/lib/transaction/transact";
import { createAccount } from "./create-account";
import { sessionToRetry, startSession, type Browser, type NewSession } from "./start-session";
import { refusalToSignIn } from "./who-may-sign-in";

/** The two secrets in a mailed invitation's link. */
interface Link {
  token: string;
  pass: string;
}

const SIGN_IN_INSTEAD = refuse(
  "refused",
  "This link can no longer sign you in. Sign in with your address, and you will come back here.",
);

/** Whether a link would make its reader an account. Asking changes nothing. */
export async function passAdmits(services: Services, { token, pass }: Link): Promise<boolean> {
  const found = await findInvitation(services.db, token);
  if (!found.ok || !isLivePass(services, found.value, pass)) return false;
  return !(await findUserIdByEmail(services.db, found.value.email));
}

/**
 * Makes an account for the invited address, seats it and signs it in: all three or none. It never
 * signs in to an account that was there before.
 */
export function joinByPass(
  services: Services,
  { token, pass, name }: Link & { name: string },
  browser: Browser,
): Promise<Result<{ gameId: string; session: NewSession }>> {
  return inTransaction(services.db, async (db) => {
    const inside = { ...services, db };
    const found = await findInvitation(db, token);
    if (!found.ok) return found;
    const invitation = found.value;
    const { gameId } = invitation;
    if (!isLivePass(inside, invitation, pass)) return SIGN_IN_INSTEAD;
    const refusal = await refusalToSignIn(inside, invitation.email);
    if (refusal) return refusal;

    const userId = await createAccount(inside, invitation.email);
    if (!userId) {
      const session = await sessionToRetry(inside, pass, browser);
      return session ? ok({ gameId, session }) : SIGN_IN_INSTEAD;
    }
    const joined = await joinGame(inside, userId, { token, name });
    if (!joined.ok) return joined;
    return ok({ gameId, session: await startSession(inside, userId, pass, browser) });
  });
}
