import { once } from "node:events";
import { createServer, type AddressInfo, type Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { smtpTransport } from "@/lib/mail/sending/smtp";
import { classifySmtpError, mayHaveArrived } from "@/lib/mail/sending/smtp-failure";
import { passwordInClear } from "@/lib/platform/url-settings.mjs";
import { startSmtp } from "../support/smtp";

const MAIL = {
  from: "vigil@vigil.test",
  to: "ana@vigil.test",
  messageId: "<one@vigil.test>",
  subject: "Your turn",
  headers: {},
  html: "<p>Hush.</p>",
  text: "Hush.",
};

/** Sends one mail, as a drain would. Resolves to the error, if there is one. */
async function send(url: string, now?: () => Date): Promise<unknown> {
  const transport = smtpTransport(url, now);
  return transport
    .send(MAIL)
    .catch((error: unknown) => error)
    .finally(transport.close);
}

const TRUSTING = "tls.rejectUnauthorized=false";

test.each([
  ["starttls", `requireTLS=true&${TRUSTING}`, [true]],
  ["starttls", TRUSTING, [true]],
  ["implicit", TRUSTING, [true]],
  [undefined, "", [false]],
  [undefined, "requireTLS=true", []],
  ["starttls", "requireTLS=true", []],
  ["implicit", "", []],
] as const)("with TLS %s and “%s”, the encrypted logins are %j", async (tls, options, logins) => {
  const smtp = await startSmtp(tls);
  onTestFinished(smtp.stop);
  const error = await send(`${smtp.url.replace("//", "//vigil:password@")}?${options}`);
  expect(smtp.logins).toEqual(logins);
  expect(smtp.received).toHaveLength(logins.length);
  if (logins.length === 0) expect(classifySmtpError(error).kind).toBe("outage");
});

test.each([undefined, "implicit"] as const)(
  "a server that is down got nothing (TLS %s)",
  async (tls) => {
    const smtp = await startSmtp(tls);
    await smtp.stop();
    const error = await send(smtp.url);
    expect([classifySmtpError(error).kind, mayHaveArrived(error)]).toEqual(["outage", false]);
  },
);

test.each([
  ["smtp://vigil:hunter2@mail.example.org:587", "Add ?requireTLS=true"],
  ["smtp://vigil:hunter2@mail.example.org:465?name=vigil", "Add &requireTLS=true"],
  ["smtp://vigil:hunter2@mail.example.org?requireTLS=false", "requireTLS=true"],
  ["smtp://vigil:hunter2@mail.example.org?requiretls=true", "requireTLS=true"],
  ["smtps://vigil:hunter2@mail.example.org?secure=false", "requireTLS=true"],
  ["smtp://vigil:hunter2@mail.example.org?requireTLS=true&ignoreTLS=true", "Remove ignoreTLS"],
  ["smtp://vigil:hunter2@mail.example.org:587?requireTLS=true", null],
  ["smtp://vigil:hunter2@mail.example.org:465?secure=true", null],
  ["smtps://vigil:hunter2@mail.example.org", null],
  ["smtp://vigil:hunter2@localhost:1025", null],
  ["smtp://mail.example.org", null],
  ["not a URL", null],
  [undefined, null],
])("the warning for %s is %s", (url, advice) => {
  expect(passwordInClear(url)).toEqual(advice && expect.stringContaining(advice));
  expect(passwordInClear(url) ?? "").not.toContain("hunter2");
});

test("a server that greets and hangs gets three connections, then none, then one", async () => {
  const sockets: Socket[] = [];
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    sockets.push(socket.on("error", () => undefined).resume());
    socket.write("220 Hello\r\n");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const url = `smtp://127.0.0.1:${(server.address() as AddressInfo).port}?socketTimeout=300`;
  let time = 0;
  const sendMany = () =>
    Promise.all(Array.from({ length: 36 }, () => send(url, () => new Date(time))));

  const errors = await sendMany();
  expect(sockets).toHaveLength(3);
  expect(new Set(errors.map((error) => classifySmtpError(error).kind))).toEqual(
    new Set(["outage"]),
  );
  expect(errors.filter(mayHaveArrived)).toHaveLength(3);
  const counts = [];
  for (const seconds of [29, 1, 59, 1]) {
    time += seconds * 1000;
    await sendMany();
    counts.push(sockets.length);
  }
  expect(counts).toEqual([3, 4, 4, 5]);

  // Only a connection that we have closed altogether answers a write with a reset.
  const writing = setInterval(() => sockets.forEach((socket) => socket.write("\r\n")), 10);
  onTestFinished(() => clearInterval(writing));
  await Promise.all(sockets.map((socket) => new Promise((closed) => socket.on("close", closed))));
});

test("a server that works gets every mail of a crowd of drains", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  await Promise.all(Array.from({ length: 10 }, () => send(smtp.url)));
  expect(smtp.received).toHaveLength(10);
});
