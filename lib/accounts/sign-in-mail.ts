import type { Services } from "@/lib/platform/services";
import { outboxRow } from "@/lib/transaction/outbox-row";

/**
 * Queues a sign-in mail. Auth.js's own link is used up by a GET, which mail scanners make, so the
 * mail links to a page whose button goes there.
 */
export async function queueSignIn(
  services: Services,
  address: string,
  authUrl: string,
): Promise<void> {
  const link = `${services.settings.origin}/sign-in/confirm${new URL(authUrl).search}`;
  const row = outboxRow({ gameId: null, address }, { kind: "sign-in", link }, services.now());
  await services.db.insertInto("outbox").values(row).execute();
}
