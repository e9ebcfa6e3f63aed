import { currentDevice } from "@/app/_request/device";
import { PushPanel } from "@/components/mail/push/push-panel";
import { readIsSubscribed } from "@/lib/mail/push/devices";
import { PUSH_FIRST_HOURS, readPushFirst } from "@/lib/mail/push/push-first";
import { liveServices } from "@/lib/platform/services";
import { choosePushFirst } from "./actions";

/** The visitor's settings for notifications. Without push keys, there are none. */
export async function PushSettings() {
  const { db, settings } = liveServices();
  const serverKey = settings.pushKeys?.publicKey;
  const device = serverKey && (await currentDevice());
  if (!device) return null;
  const [isSubscribed, isFirst] = await Promise.all([
    readIsSubscribed(db, device, serverKey),
    readPushFirst(db, device.userId),
  ]);
  const pushFirst = { isChosen: isFirst, hours: PUSH_FIRST_HOURS, action: choosePushFirst };
  return <PushPanel serverKey={serverKey} isSubscribed={isSubscribed} pushFirst={pushFirst} />;
}
