import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { checkAddress } from "@/lib/doctor/address";
import { readSettings } from "@/lib/platform/settings";
import { freePort } from "@/scripts/rig/port";

const check = (AUTH_URL: string) =>
  checkAddress(readSettings({ AUTH_URL, AUTH_SECRET: "s", SMTP_URL: "smtp://127.0.0.1" }));

async function siteThat(answers: RequestListener) {
  const server = createServer(answers).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const alive =
  (change = {}): RequestListener =>
  ({ headers: { host } }, response) =>
    response.end(JSON.stringify({ ok: true, origin: `http://${host}`, host, ...change }));

test("a Vigil that knows its address passes", async () => {
  expect((await check(await siteThat(alive()))).status).toBe("ok");
});

test.each<[string, RequestListener, string]>([
  [
    "redirects to http://localhost:1",
    (_, response) => response.writeHead(308, { location: "http://localhost:1/?a=b" }).end(),
    "Set AUTH_URL",
  ],
  ["can't reach Vigil", (_, response) => response.writeHead(502).end(), "Start Vigil"],
  ["not as Vigil does", (_, response) => response.end("<h1>Parked</h1>"), "Check AUTH_URL"],
  ["another AUTH_URL", alive({ origin: "https://vigil.example.org" }), "Restart Vigil"],
  ["changes the Host header", alive({ host: "127.0.0.1:3000" }), "proxy_set_header Host"],
])("a site fails with: %s", async (found, answers, mend) => {
  expect(await check(await siteThat(answers))).toMatchObject({
    status: "failed",
    found: expect.stringContaining(found),
    mend: expect.stringContaining(mend),
  });
});

test("no answer, and no TLS behind https, are told apart", async () => {
  expect((await check(`http://127.0.0.1:${await freePort()}`)).found).toContain("ECONNREFUSED");
  const plain = await siteThat(alive());
  expect((await check(plain.replace("http:", "https:"))).found).toContain("no certificate");
});
