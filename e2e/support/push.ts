import { startPushService, type TestPushService } from "@/scripts/rig/push-service";
import type { TestServices } from "@/tests/support/services";
import type { Received } from "./crawl";
import { startPrepared } from "./prepared";

/** `startPrepared`, on a server whose pushes all go to a stand-in on loopback. */
export async function startPreparedWithPush<Prepared>(
  prepare: (services: TestServices, push: TestPushService) => Promise<Prepared>,
) {
  const push = await startPushService();
  const settings = { ...push.settings, NODE_OPTIONS: push.nodeFlags.join(" ") };
  const site = await startPrepared((services) => prepare(services, push), settings);
  return { ...site, push, stop: () => site.stop().then(push.stop) };
}

export function pushesTo(push: TestPushService, name: string): Received[] {
  return push.received
    .filter(({ to }) => to === name)
    .map(({ notice, headers }) => ({
      by: "push",
      from: notice.body,
      text: JSON.stringify([notice, headers]),
    }));
}
