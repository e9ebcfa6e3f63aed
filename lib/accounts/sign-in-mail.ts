import { createHash } from "node:crypto";
import type { Services } from "@/lib/platform/services";
import { outboxRow, type Intent } from "@/lib/transaction/outbox-row";
import { callbackPath } from "./sign-in";
import { issueCode } from "./sign-in-code";
import { noteAdmission, refusalToSignIn } from "./who-may-sign-in";

/** What Auth.js stores for a link's token. */
export function storedToken({ settings }: Services, token: string): string {
  return createHash("sha256").update(`${token}${settings.authSecret}`).digest("hex");
}

/**
 * Queues a sign-in mail, with a link and a code. Auth.js's own link is used up by a GET, which mail
 * scanners make, so the mail links to a page whose button goes there.
 *
 * An address that may not sign in is mailed the reason instead. It still gets a code, which nobody
 * is told, so that no page shows a stranger which addresses have accounts.
 */
export async function queueSignIn(
  services: Services,
  address: string,
  authUrl: string,
): Promise<void> {
  const { search, searchParams } = new URL(authUrl);
  const link = `${services.settings.origin}/sign-in/confirm${search}`;
  const linkToken = storedToken(services, searchParams.get("token") ?? "");
  await noteAdmission(services, address, callbackPath(searchParams.get("callbackUrl") ?? ""));
  const refusal = await refusalToSignIn(services, address);
  await services.db.transaction().execute(async (db) => {
    const code = await issueCode({ ...services, db }, address, linkToken);
    const intent: Intent = refusal
      ? {
          kind: "notice",
          subject: "Vigil can't sign you in",
          text: `Someone asked to sign in at ${services.settings.origin} with this address. If it wasn't you, ignore this mail.\n\n${refusal.message}`,
        }
      : { kind: "sign-in", link, code };
    const row = outboxRow({ gameId: null, address }, intent, services.now());
    await db.insertInto("outbox").values(row).execute();
  });
}
