import { createHash } from "node:crypto";
import type { Services } from "@/lib/platform/services";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { issueCode } from "./sign-in-code";

/** What Auth.js stores for a link's token. */
export function storedToken({ settings }: Services, token: string): string {
  return createHash("sha256").update(`${token}${settings.authSecret}`).digest("hex");
}

/**
 * Queues a sign-in mail, with a link and a code. Auth.js's own link is used up by a GET, which mail
 * scanners make, so the mail links to a page whose button goes there.
 */
export async function queueSignIn(
  services: Services,
  address: string,
  authUrl: string,
): Promise<void> {
  const { search, searchParams } = new URL(authUrl);
  const link = `${services.settings.origin}/sign-in/confirm${search}`;
  const linkToken = storedToken(services, searchParams.get("token") ?? "");
  await services.db.transaction().execute(async (db) => {
    const code = await issueCode({ ...services, db }, address, linkToken);
    const intent = { kind: "sign-in", link, code } as const;
    const row = outboxRow({ gameId: null, address }, intent, services.now());
    await db.insertInto("outbox").values(row).execute();
  });
}
