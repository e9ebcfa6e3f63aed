import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "@playwright/test";
import sharp from "sharp";
import { createSeatToken } from "@/lib/seats/tokens";
import { gameInPlay } from "@/tests/support/game";
import { must, type TestServices } from "@/tests/support/services";
import { startPrepared } from "./support/prepared";
import { siteForSpec } from "./support/site";

const MB = 1_000_000;
const HEAP_MB = 256;
/** The whole process: the heap, the embedded database, and the pictures that sharp unpacks. */
const MOST_RESIDENT_MB = 1024;
const SECRET = "an inbound secret for the limits";

async function prepare(services: TestServices) {
  const { gameId, gm, ana, bo, cy } = await gameInPlay(services);
  const seated = async ({ caller }: typeof gm) => ({
    ...caller,
    ...must(await createSeatToken(services, caller, { name: "A bot" })),
  });
  const full = { gameId, userId: cy.userId, mediaType: "image/png", width: 1, height: 1 };
  for (let count = 1; count <= 25; count++) {
    // Fills Cy's 100 MB, but for room for one small picture.
    const bytes = Buffer.alloc(4 * MB - (count === 25 ? 400 : 0));
    const row = { id: randomUUID(), ...full, bytes, createdAt: services.now() };
    await services.db.insertInto("pictures").values(row).execute();
  }
  return {
    gm: await seated(gm),
    ana: await seated(ana),
    bo: await seated(bo),
    cy: await seated(cy),
  };
}

const NODE_OPTIONS = `--max-old-space-size=${HEAP_MB}`;

const site = siteForSpec(() =>
  startPrepared(prepare, { NODE_OPTIONS, INBOUND_MAIL_SECRET: SECRET }),
);
type Who = keyof typeof site.prepared;

test.describe.configure({ mode: "serial" });

const gamePath = () => `/games/${site.prepared.gm.gameId}`;

function credentials(who: Who) {
  const { token, userId } = site.prepared[who];
  return {
    authorization: `Bearer ${token}`,
    cookie: `authjs.session-token=${site.sessions.get(userId)}`,
  };
}

async function ask(who: Who, path: string, init: RequestInit = {}) {
  const response = await fetch(site.vigil.url + path, { headers: credentials(who), ...init });
  return { status: response.status, text: await response.text(), headers: response.headers };
}

function send(who: Who, path: string, input: object | Buffer) {
  const body = Buffer.isBuffer(input)
    ? new Uint8Array(input)
    : JSON.stringify({ key: randomUUID(), ...input });
  return ask(who, `/api/v1${gamePath()}${path}`, { method: "POST", body });
}

const refused = (status: number, words: string) => ({
  status,
  text: expect.stringContaining(words),
});

const statuses = (answers: { status: number }[], status: number) =>
  answers.filter((answer) => answer.status === status).length;

/** Sends a whole body before it reads the answer, as the simplest clients do. */
async function flood(line: string, headers: object, megabytes: number, isChunked: boolean) {
  const { host, port } = new URL(site.vigil.url);
  const socket = connect(Number(port), "localhost");
  const write = (data: string | Buffer) =>
    new Promise((done, fail) => socket.write(data, (error) => (error ? fail(error) : done(null))));
  const length = isChunked
    ? { "transfer-encoding": "chunked" }
    : { "content-length": megabytes * MB };
  const fields = Object.entries({ host, ...headers, ...length }).map((field) => field.join(": "));
  await write([`${line} HTTP/1.1`, ...fields, "", ""].join("\r\n"));
  const piece = " ".repeat(MB);
  const chunk = Buffer.from(isChunked ? `${MB.toString(16)}\r\n${piece}\r\n` : piece);
  for (let sent = 0; sent < megabytes; sent++) await write(chunk);
  if (isChunked) await write("0\r\n\r\n");
  let text = "";
  for await (const part of socket) {
    text += part;
    if (/\r\n0\r\n\r\n$|^HTTP\/1.1 204|content-length/i.test(text)) break;
  }
  return { status: Number(text.split(" ")[1]), text };
}

const plain = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 4, background: "teal" }, limitInputPixels: false });

for (const [name, path, field, most, words, make] of [
  ["a post", "/posts", "body", 50_000, "50,000 characters", (size) => "語".repeat(size)],
  ["a name", "/commands/renameSelf", "name", 120, "120 characters", (size) => "n".repeat(size)],
  ["nesting", "/posts", "body", 20, "20 deep", (size) => `${"> ".repeat(size)}deep`],
] satisfies [string, string, string, number, string, (size: number) => string][]) {
  test(`${name} stops at ${words}`, async () => {
    expect(await send("ana", path, { [field]: make(most) })).toMatchObject({ status: 200 });
    for (const text of [make(most + 1), make(most * 10).replaceAll("語", "a")]) {
      const { status, text: answer } = await send("ana", path, { [field]: text });
      expect([400, 413]).toContain(status);
      expect(answer).toContain(words);
    }
  });
}

test("every body is cut off at its limit, whether or not its length is declared", async () => {
  const seat = `?seat=${site.prepared.ana.seatId}`;
  const mine = credentials("ana");
  const routes: [string, object, number, object][] = [
    [`POST /api/v1${gamePath()}/moves`, mine, 10, refused(413, "1 MB")],
    [`POST /api/v1${gamePath()}/moves`, {}, 10, { status: 401 }],
    [`POST /api/v1${gamePath()}/pictures`, mine, 40, refused(413, "4 MB")],
    [`POST ${gamePath()}/pictures${seat}`, mine, 40, refused(413, "4 MB")],
    [`PUT ${gamePath()}/drafts${seat}`, mine, 10, refused(413, "1 MB")],
    [`PUT ${gamePath()}/read${seat}`, mine, 10, refused(413, "1 MB")],
    ["PUT /api/time-zone", mine, 10, refused(413, "100 bytes")],
    ["POST /api/mail/inbound", { authorization: `Bearer ${SECRET}` }, 500, refused(413, "50 MB")],
  ];
  for (const [line, headers, megabytes, answer] of routes) {
    for (const isChunked of [false, true]) {
      expect(await flood(line, headers, megabytes, isChunked), line).toMatchObject(answer);
    }
  }
});

test("a mail of 50 MB is read", async () => {
  const head =
    "From: someone@vigil.test\r\nContent-Type: image/png\r\nContent-Transfer-Encoding: base64\r\n\r\n";
  const body = Buffer.alloc(50 * MB, `${"A".repeat(76)}\r\n`).fill(head, 0, head.length);
  const headers = { authorization: `Bearer ${SECRET}` };
  const answer = await ask("ana", "/api/mail/inbound", { method: "POST", headers, body });
  expect(answer).toMatchObject({ status: 200, text: '{"outcome":"unaddressed"}' });
});

test("a picture stops at 4 MB and at 50 megapixels", async () => {
  const small = await plain(8, 8).jpeg().toBuffer();
  const padded = (size: number) => Buffer.concat([small], size);
  expect(await send("ana", "/pictures", padded(4 * MB))).toMatchObject({ status: 200 });
  expect(await send("ana", "/pictures", padded(4 * MB + 1))).toMatchObject(refused(413, "4 MB"));

  // An interlaced PNG can't be read in strips, so each of these unpacks to 200 MB.
  const largest = await plain(10_000, 5000).png({ progressive: true }).toBuffer();
  const atOnce = await Promise.all([1, 2, 3].map(() => send("ana", "/pictures", largest)));
  expect(statuses(atOnce, 200)).toBe(3);
  for (const height of [5001, 50_000]) {
    const claimed = Buffer.from(small);
    const frame = claimed.indexOf(Buffer.from([0xff, 0xc0]));
    claimed.writeUInt16BE(height, frame + 5);
    claimed.writeUInt16BE(10_000, frame + 7);
    expect(await send("ana", "/pictures", claimed)).toMatchObject(refused(413, "50 megapixels"));
  }
});

test("an account's last room for a picture goes to one of ten that race for it", async () => {
  const small = await plain(8, 8).jpeg().toBuffer();
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => send("cy", "/pictures", small)),
  );
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject(
    Array(9).fill(refused(413, "100 MB")),
  );
});

test("of 1,200 writes by one seat, 120 a minute are taken", async () => {
  const started = Date.now();
  const answers = [];
  while (answers.length < 1200) {
    const write = () => send("bo", "/commands/consentToSharing", { consents: false });
    answers.push(...(await Promise.all(Array.from({ length: 40 }, write))));
  }
  const minutes = Math.ceil((Date.now() - started) / 60_000);
  expect(statuses(answers.slice(0, 120), 200)).toBe(120);
  expect(statuses(answers, 200)).toBeLessThanOrEqual(120 * minutes);
  expect(statuses(answers, 200) + statuses(answers, 429)).toBe(1200);
  const turnedAway = answers.find(({ status }) => status === 429);
  expect(turnedAway?.text).toContain("120 times a minute");
  expect(turnedAway?.headers.get("retry-after")).toBe("60");
});

test("invitations by mail stop at 50 a day", async () => {
  const invite = (count: number) => {
    const addresses = Array.from({ length: count }, (_, at) => `${count + at}@v.test`).join();
    return send("gm", "/commands/inviteByMail", { addresses });
  };
  expect(await invite(450)).toMatchObject(refused(429, "50 invitations a day"));
  expect(await invite(50)).toMatchObject({ status: 200 });
  expect(await invite(1)).toMatchObject(refused(429, "50 invitations a day"));
});

test("sign-in mails stop at 5 for an address and 30 for a client", async () => {
  const page = await (await fetch(`${site.vigil.url}/sign-in`)).text();
  const hidden = [...page.matchAll(/<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g)];
  async function request(address: string) {
    const body = new FormData();
    for (const [, name = "", value = ""] of hidden) body.set(name, value.replaceAll("&quot;", '"'));
    body.set("address", address);
    const init = { method: "POST", body, headers: { origin: site.vigil.url }, redirect: "manual" };
    const { status, text } = await ask("ana", "/sign-in", init as RequestInit);
    return status === 303 ? "sent" : /at most \d+ sign-in links an hour [\w ]+/.exec(text)?.[0];
  }
  const answers = [];
  for (let count = 0; count < 50; count++) answers.push(await request("eager@vigil.test"));
  expect(answers).toEqual([
    ...Array(5).fill("sent"),
    ...Array(25).fill("at most 5 sign-in links an hour for one address"),
    ...Array(20).fill("at most 30 sign-in links an hour from one network"),
  ]);
});

test("drafts, pages and mail stay small when every post is as long as can be", async () => {
  const body = "The *lamp* gutters & dies. ".repeat(2000).slice(0, 50_000);
  for (let count = 0; count < 36; count++) {
    expect(await send("cy", "/posts", { body })).toMatchObject({ status: 200 });
  }
  const drafts = [];
  for (let count = 0; count < 50; count++) {
    const draft = JSON.stringify({ key: `${count}`, body: body.repeat(4) });
    const path = `${gamePath()}/drafts?seat=${site.prepared.cy.seatId}`;
    drafts.push(await ask("cy", path, { method: "PUT", body: draft }));
  }
  expect(drafts.slice(4, 6)).toMatchObject([{ status: 200 }, refused(413, "1 MB of your drafts")]);

  const api = `/api/v1${gamePath()}`;
  for (const path of [`${api}/timeline?limit=2000`, `${api}/search?q=lamp`, gamePath()]) {
    const { status, text } = await ask("ana", path);
    expect([status, text.includes("dies")]).toEqual([200, true]);
    // Where Vercel cuts a response off.
    expect(Buffer.byteLength(text), path).toBeLessThan(4.5 * MB);
  }
  const book = await ask("ana", `${api}/story.md`);
  expect(book.headers.get("transfer-encoding")).toBe("chunked");
  expect(book.text.length).toBeGreaterThan(36 * 49_000);

  await send("gm", "/commands/openScene", { title: "Afterwards" });
  const recap = await site.smtp.waitFor(
    ({ text }) => /Afterwards/.test(text ?? "") && /dies/.test(text ?? ""),
  );
  expect(recap.text).toMatch(/more entries are at the table/);
  expect(Buffer.byteLength(recap.html || "")).toBeLessThan(100_000);
});

test("the server has lived through it all, within its memory", async () => {
  expect(await ask("ana", "/api/health")).toMatchObject({ status: 200 });
  expect(site.vigil.output()).not.toContain('"level":"error"');
  test.skip(
    process.platform !== "linux",
    "Only Linux keeps a process's peak where it can be read.",
  );
  const server = site.vigil.pid();
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server}/status`, "utf8"))?.[1]);
  console.log(`Peak resident memory: ${Math.round(peak / 1000)} MB`);
  expect(peak / 1000).toBeLessThan(MOST_RESIDENT_MB);
});
