import type { World } from "@/lib/games/world";
import { outboxRow } from "./intent";

/**
 * Queues a sign-in mail. Auth.js's own link is used up by a GET, which mail scanners make, so the
 * mail links to a page whose button goes there.
 */
export async function queueSignIn(world: World, address: string, authUrl: string): Promise<void> {
  const link = `${world.settings.origin}/sign-in/confirm${new URL(authUrl).search}`;
  const row = outboxRow({ gameId: null, address }, { kind: "sign-in", link }, world.now());
  await world.db.insertInto("outbox").values(row).execute();
}
