import { log } from "./log";
import { settings } from "./settings";

/**
 * Exits if the settings are wrong. A server that stayed up would look deployed, and fail every
 * request.
 */
export function stopUnlessConfigured(): void {
  try {
    if (!settings().cronSecret) {
      log(
        "warn",
        "CRON_SECRET is not set, so nothing can call the tick, and no reminder will go out.",
      );
    }
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
