import type { Services } from "@/lib/platform/services";
import type { Settings } from "@/lib/platform/settings";
import { checkAddress } from "./address";
import { examineData } from "./data";
import { failed, inOrder, passed, warning, type Finding } from "./finding";
import { examineMail } from "./mail";

const SHORTEST_SECRET = 16;

/** Every check but the test mail. It writes nothing, sends nothing and does not throw. */
export async function examine({ db, settings, now }: Services): Promise<Finding[]> {
  const parts = [examineSite(settings), examineData(db, settings.storage, now())];
  return inOrder((await Promise.all(parts)).flat());
}

/** The checks that need no database. */
export async function examineSite(settings: Settings): Promise<Finding[]> {
  const [address, mail] = await Promise.all([checkAddress(settings), examineMail(settings)]);
  return [checkSettings(settings), address, ...mail];
}

/** A malformed setting never gets this far, since `readSettings` refuses it. */
function checkSettings({ authSecret, cronSecret, localKey }: Settings): Finding {
  const setIt = (name: string): string => `Set ${name} to the output of: openssl rand -hex 32`;
  if (!cronSecret) {
    const found = "CRON_SECRET is not set, so nothing can call the tick.";
    return failed("settings", found, setIt("CRON_SECRET"));
  }
  if (localKey) return passed("settings", "Local mode: only this computer can reach Vigil.");
  const short = Object.entries({ AUTH_SECRET: authSecret, CRON_SECRET: cronSecret }).find(
    ([, secret]) => secret.length < SHORTEST_SECRET,
  );
  return short
    ? warning("settings", `${short[0]} is short enough to guess.`, setIt(short[0]))
    : passed("settings", "None is missing or malformed.");
}
