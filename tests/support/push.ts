import { subscribe } from "@/lib/mail/push/devices";
import { newToken } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { readSettings } from "@/lib/platform/settings";
import { after, DAY } from "@/lib/platform/time";
import type { TestPushService } from "@/scripts/rig/push-service";
import { must } from "./services";

/** Signs someone in on a new device, and turns its notifications on under `name`. */
export async function addDevice(
  services: Services,
  push: TestPushService,
  { userId }: { userId: string },
  name: string,
) {
  const device = { userId, sessionToken: newToken() };
  const expires = after(services.now(), 90 * DAY);
  await services.db
    .insertInto("Session")
    .values({ ...device, expires })
    .execute();
  const { pushKeys } = readSettings({
    ...push.settings,
    AUTH_URL: "http://localhost",
    AUTH_SECRET: "unused",
    VIGIL_LOCAL_KEY: "unused",
  });
  const subscription = push.subscribe(name);
  const settings = { ...services.settings, pushKeys };
  must(await subscribe({ ...services, settings }, device, subscription));
  return { ...device, subscription };
}
