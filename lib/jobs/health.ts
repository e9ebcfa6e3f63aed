import { logError } from "@/lib/log";
import { liveWorld } from "@/lib/games/world";

/** Whether the settings hold and the migrated database answers. */
export async function isHealthy(): Promise<boolean> {
  try {
    await liveWorld().db.selectFrom("games").select("id").limit(1).execute();
    return true;
  } catch (error) {
    logError("health check", error);
    return false;
  }
}
