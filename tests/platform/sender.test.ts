import { expect, test } from "vitest";
import { senderFault } from "@/lib/platform/sender";
import { readSettings } from "@/lib/platform/settings";

const VERCEL = { AUTH_URL: "https://ours.vercel.app" };
const SENDER = { MAIL_FROM: "Vigil <vigil@candles.games>" };

test.each([
  [VERCEL, "MAIL_FROM"],
  [{ AUTH_URL: "http://192.0.2.1:3000" }, "MAIL_FROM"],
  [{ AUTH_URL: "http://localhost:3000" }, "MAIL_FROM"],
  [{ MAIL_FROM: "Vigil <vigil@Example.org>" }, "MAIL_FROM"],
  [{ ...VERCEL, ...SENDER, INBOUND_MAIL_SECRET: "s" }, "REPLY_ADDRESS"],
  [{ ...VERCEL, ...SENDER }, undefined],
  [{ MAIL_FROM: "vigil@notvercel.app" }, undefined],
  [{ AUTH_URL: "http://localhost:3000", SMTP_URL: "smtp://127.0.0.1:1025" }, undefined],
  [{}, undefined],
])("with %j, the setting to mend is %s", (env, setting) => {
  const site = { AUTH_URL: "https://candles.games", AUTH_SECRET: "s", SMTP_URL: "smtps://mail" };
  expect(senderFault(readSettings({ ...site, ...env }))?.mend.split(" ")[1]).toBe(setting);
});
