import { logError } from "./log";
import { liveServices } from "./services";

/** Whether the settings are valid and the migrated database answers. */
export async function isHealthy(): Promise<boolean> {
  try {
    await liveServices().db.selectFrom("games").select("id").limit(1).execute();
    return true;
  } catch (error) {
    logError("health check", error);
    return false;
  }
}
