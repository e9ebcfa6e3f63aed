import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { examineMail, sendTestMail } from "@/lib/doctor/mail";
import { readSettings } from "@/lib/platform/settings";
import { freePort } from "@/scripts/rig/port";
import { startSmtp } from "../support/smtp";

/** Loopback too, but not an address that Vigil takes for this computer. */
const ELSEWHERE = process.platform === "linux" ? "127.0.0.2" : null;

const settingsWith = (SMTP_URL: string) =>
  readSettings({
    AUTH_URL: "https://vigil.example.org",
    AUTH_SECRET: "s",
    MAIL_FROM: "Vigil <vigil@candles.games>",
    SMTP_URL,
  });

async function examined(smtpUrl: string) {
  const [mail, encryption] = await examineMail(settingsWith(smtpUrl));
  expect(JSON.stringify([mail, encryption])).not.toContain("hunter2");
  return { mail: mail!, encryption: encryption! };
}

/** With TLS, it has the library's own certificate, which nobody trusts. */
async function serverWith(options: SMTPServerOptions, host = "127.0.0.1") {
  const passwords: unknown[] = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    logger: false,
    onAuth: ({ username, password }, _session, done) => {
      passwords.push(password);
      done(password === "hunter2" ? null : new Error("Wrong password"), { user: username });
    },
    ...options,
  }).on("error", () => undefined);
  const listener = server.listen(0, host);
  await once(listener, "listening");
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  return { at: `vigil:hunter2@${host}:${(listener.address() as AddressInfo).port}`, passwords };
}

const NO_TLS = { disabledCommands: ["STARTTLS"] };

test("a server on this computer passes without TLS, and a wrong password fails", async () => {
  const { at } = await serverWith(NO_TLS);
  expect(await examined(`smtp://${at}`)).toMatchObject({
    mail: { status: "ok", found: expect.stringContaining("accepts the password") },
    encryption: { status: "ok" },
  });
  expect((await examined(`smtp://${at.replace("hunter2", "hunter22")}`)).mail).toMatchObject({
    status: "failed",
    found: expect.stringContaining("535"),
    mend: expect.stringContaining("percent-encode"),
  });
});

test("a server that is not there fails once", async () => {
  expect(await examined(`smtp://127.0.0.1:${await freePort()}`)).toMatchObject({
    mail: { status: "failed", mend: expect.stringContaining("host and port in SMTP_URL") },
    encryption: { status: "skipped" },
  });
});

test.each([
  ["smtps://AT", NO_TLS, "does not speak TLS"],
  ["smtp://AT?requireTLS=true", NO_TLS, "offers no TLS"],
  ["smtps://AT", { secure: true }, "certificate"],
  ["smtp://AT", {}, "certificate"],
])("%s with %j fails, and the password stays here", async (url, options, found) => {
  const { at, passwords } = await serverWith(options);
  const { encryption } = await examined(url.replace("AT", at));
  expect(encryption).toMatchObject({ status: "failed", found: expect.stringContaining(found) });
  expect(passwords).toEqual([]);
});

test.runIf(ELSEWHERE)("a password that would go in clear fails, and is never sent", async () => {
  const { at, passwords } = await serverWith(NO_TLS, ELSEWHERE!);
  expect((await examined(`smtp://${at}`)).encryption).toMatchObject({
    status: "failed",
    found: expect.stringContaining("password goes in clear"),
  });
  const sent = await sendTestMail(settingsWith(`smtp://${at}`), "ana@vigil.test");
  expect([sent.status, passwords]).toEqual(["failed", []]);
});

test.runIf(ELSEWHERE)("so does one whose URL turns TLS off", async () => {
  const { at, passwords } = await serverWith({}, ELSEWHERE!);
  const { encryption } = await examined(`smtp://${at}?ignoreTLS=true`);
  expect([encryption.status, encryption.mend, passwords]).toEqual([
    "failed",
    "Remove ignoreTLS from SMTP_URL.",
    [],
  ]);
});

test("a server that never greets fails, and its connection is closed", async () => {
  const silent = createServer({ allowHalfOpen: true }).listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => void silent.close());
  const connected = once(silent, "connection");
  const { port } = silent.address() as AddressInfo;
  const { mail } = await examined(`smtp://127.0.0.1:${port}?greetingTimeout=50`);
  expect(mail.status).toBe("failed");
  // Only a connection that is wholly closed resets a late write.
  const [socket] = await connected;
  const late = setInterval(() => socket.write("220 late\r\n"), 10);
  await once(socket, "error").finally(() => clearInterval(late));
});

test.runIf(ELSEWHERE)("TLS that is optional, or unchecked, gets a warning", async () => {
  const { at } = await serverWith({}, ELSEWHERE!);
  const url = `smtp://${at}?tls.rejectUnauthorized=false`;
  expect(await examined(url)).toMatchObject({
    mail: { status: "ok" },
    encryption: { status: "warning", mend: expect.stringContaining("requireTLS=true") },
  });
  expect((await examined(`${url}&requireTLS=true`)).encryption.found).toContain("not checked");
});

test("a test mail arrives, or says whose address was refused", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const send = (to: string, url = smtp.url) => sendTestMail(settingsWith(url), to);

  expect((await send("Ana@Vigil.test")).status).toBe("ok");
  expect(smtp.received).toMatchObject([
    { recipients: ["ana@vigil.test"], subject: "A test mail from Vigil" },
  ]);
  expect((await send("ana@vigil.test, bo@vigil.test")).found).toBe("That is not a mail address.");

  smtp.refuse(550);
  expect((await send("ana@vigil.test")).mend).toContain("the address that you gave");

  const { at } = await serverWith({
    ...NO_TLS,
    onMailFrom: (_from, _session, done) => done(new Error("Not one of your domains")),
  });
  expect(await send("ana@vigil.test", `smtp://${at}`)).toMatchObject({
    status: "failed",
    found: expect.stringContaining("Not one of your domains"),
    mend: expect.stringContaining("Set MAIL_FROM"),
  });
});
