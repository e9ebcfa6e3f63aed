import { createECDH } from "node:crypto";
import { expect, test, vi } from "vitest";
import { pushEndpoint, subscription } from "@/lib/mail/push/subscription";
import { pushTransport } from "@/lib/mail/push/transport";
import { parse } from "@/lib/platform/result";
import { readSettings } from "@/lib/platform/settings";
import { pushKeys } from "@/scripts/launcher/push-keys.mjs";
import { startPushService } from "@/scripts/rig/push-service";

const HOSTED = {
  AUTH_URL: "https://vigil.example",
  AUTH_SECRET: "s",
  SMTP_URL: "smtp://localhost",
};
const keysFrom = (env: object) => readSettings({ ...HOSTED, ...env }).pushKeys;
const [ours, others] = [pushKeys("one secret", {}), pushKeys("another", {})];
const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
const notice = { title: "", body: "", path: "/", tag: "test", waiting: [] };

test("the launcher's keys follow from its secret, and give way to settings", () => {
  expect(pushKeys("one secret", {})).toEqual(ours);
  expect(others.VAPID_PUBLIC_KEY).not.toBe(ours.VAPID_PUBLIC_KEY);
  expect(pushKeys("one secret", others)).toEqual({});
  expect(keysFrom(ours)).toMatchObject({ subject: "https://vigil.example" });
  expect(keysFrom({})).toBeNull();
});

test.each([
  [{ VAPID_PUBLIC_KEY: "" }, "VAPID_PUBLIC_KEY is not set"],
  [{ VAPID_PRIVATE_KEY: "" }, "VAPID_PRIVATE_KEY is not set"],
  [{ VAPID_PRIVATE_KEY: "A".repeat(43) }, "VAPID_PRIVATE_KEY is not a P-256 key"],
  [{ VAPID_PUBLIC_KEY: others.VAPID_PUBLIC_KEY }, "is not VAPID_PRIVATE_KEY's pair"],
  [{ VAPID_SUBJECT: "me@example.org" }, "VAPID_SUBJECT: should look like mailto:"],
])("wrong keys stop the server (%#)", (change, message) => {
  expect(() => keysFrom({ ...ours, ...change })).toThrow(message);
});

test.each([
  "fcm.googleapis.com",
  "android.googleapis.com",
  "jmt17.google.com",
  "updates.push.services.mozilla.com",
  "wns2-par02p.notify.windows.com",
  "web.push.apple.com",
])("%s is a push service", (host) => {
  expect(pushEndpoint(`https://${host}/w/?token=a%2Bb`)?.href).toBe(
    `https://${host}/w/?token=a%2Bb`,
  );
});

test.each([
  "http://fcm.googleapis.com/x",
  "https://fcm.googleapis.com:8443/x",
  "https://fcm.googleapis.com.vigil.test/x",
  "https://fcm.googleapis.com@vigil.test/x",
  "https://me@fcm.googleapis.com/x",
  "https://vigil.test/web.push.apple.com",
  "https://notpush.apple.com/x",
  "https://storage.googleapis.com/x",
  "https://localhost/x",
  "not a URL",
])("%s is refused, and not called even if it was stored", async (endpoint) => {
  expect(parse(subscription, { endpoint, keys })).toMatchObject({
    message: "The endpoint is not at the push service of Chrome, Edge, Firefox or Safari.",
  });
  const request = vi.fn();
  const answer = await pushTransport(keysFrom(ours)!, request)({ endpoint, ...keys }, notice);
  expect([answer.kind, request.mock.calls]).toEqual(["gone", []]);
});

test.each([{ p256dh: "" }, { p256dh: `B${"A".repeat(86)}` }, { auth: "short" }])(
  "a browser's keys are checked: %o",
  (change) => {
    const endpoint = "https://web.push.apple.com/x";
    expect(parse(subscription, { endpoint, keys }).ok).toBe(true);
    expect(parse(subscription, { endpoint, keys: { ...keys, ...change } }).ok).toBe(false);
  },
);

test("the stand-in refuses a forged signature, and a payload for other keys", async () => {
  const push = await startPushService();
  const { endpoint, keys: own } = push.subscribe("A phone");
  const right = keysFrom(push.settings)!;
  const send = (signer: typeof right, to: typeof own) =>
    pushTransport(signer, push.fetch)({ endpoint, ...to }, notice);
  const answers = [
    await send(right, own),
    await send({ ...right, privateKey: others.VAPID_PRIVATE_KEY! }, own),
    await send(right, keys),
  ];
  await push.stop();
  expect(answers).toMatchObject([
    { kind: "accepted" },
    { problem: "The push service answered 403." },
    { problem: "The push service answered 400." },
  ]);
});
