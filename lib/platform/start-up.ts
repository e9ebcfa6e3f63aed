import { log } from "./log";
import { senderFault } from "./sender";
import { settings } from "./settings";
import { passwordInClear } from "./url-settings.mjs";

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
    const risk = passwordInClear(settings().smtpUrl);
    if (risk) log("warn", risk);
    const sender = senderFault(settings());
    if (sender) log("warn", `${sender.found} ${sender.mend}`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
