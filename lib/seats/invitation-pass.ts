// A pass is a second secret in a mailed invitation's link. The GM can see an invitation's token, so
// only the pass shows that someone has read the mail. It is derived, and never stored.
import { isSecret, keyedDigest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import type { Invitation } from "./invitations";

export const PASS_DAYS = 7;

/** An invitation's pass, or `null` if it was never given one or its time is up. */
export function livePass({ settings, now }: Services, invitation: Invitation): string | null {
  const { id, email, passExpiresAt } = invitation;
  if (!email || !passExpiresAt || passExpiresAt <= now()) return null;
  return keyedDigest(settings.authSecret, ["invitation pass", id, email, passExpiresAt]);
}

export function isLivePass(
  services: Services,
  invitation: Invitation,
  given: string,
): invitation is Invitation & { email: string } {
  return isSecret(given, livePass(services, invitation));
}
