import { expect, test, vi } from "vitest";
import { fromMime, fromPostmark } from "@/lib/mail/replies/incoming";
import { readableHtml } from "@/lib/mail/replies/readable-html";
import { receiveMail } from "@/lib/mail/replies/receive";
import { must } from "../../support/services";
import { postOffice } from "../post-office";
import { answering } from "./support";

const open = postOffice();

const MIXED = "Content-Type: multipart/mixed; boundary=b";
const parts = (count: number, part: string) => `${`--b\r\n${part}\r\n`.repeat(count)}--b--`;

async function read(head: string, body: string) {
  const arrival = await fromMime(Buffer.from(`From: ana@vigil.test\r\n${head}\r\n\r\n${body}`));
  return arrival.ok ? arrival.value.readBody() : arrival;
}

test.each([
  ["short lines", "Subject: Hi", () => "a\n".repeat(1_000_001), "1,000,000 lines"],
  ["a long To", `To: ${"a@vigil.test, ".repeat(10_000)}`, () => "Hi.", "128 kB"],
  [
    "long headers in parts",
    MIXED,
    () => parts(3, `To: ${"a@b.c, ".repeat(9000)}\r\n\r\nHi.`),
    "128 kB",
  ],
  [
    "one vast header in a part",
    MIXED,
    () => parts(1, `To: ${"a".repeat(900_000)}\r\n\r\nHi.`),
    "128 kB",
  ],
  [
    "flowed text",
    "Content-Type: text/plain; format=flowed",
    () => "night falls \r\n".repeat(150_000),
    "2 MB of text",
  ],
  ["text in many parts", MIXED, () => parts(30, `\r\n${"night ".repeat(12_000)}`), "2 MB of text"],
  ["5,000 parts", MIXED, () => parts(5000, "\r\nHi."), "200 parts"],
])("a mail of %s is refused for that", async (_name, head, body, cause) => {
  expect(await read(head, body())).toMatchObject({ message: expect.stringContaining(cause) });
});

test("attachments don't count as text, and Postmark's text has the same limit", async () => {
  const big = "x".repeat(2_000_001);
  const files = `--b\r\nContent-Type: image/png\r\n\r\n${big}\r\n--b\r\nContent-Disposition: attachment\r\n\r\n${big}\r\n`;
  expect(must(await read(MIXED, files + parts(1, "\r\nThe map."))).text).toBe("The map.");
  const json = Buffer.from(JSON.stringify({ From: "ana@vigil.test", TextBody: big }));
  expect(await must(fromPostmark(json)).readBody()).toMatchObject({ code: "too-large" });
});

test("HTML is read only as far as it nests sanely", () => {
  expect(readableHtml(`Start.${"<div>".repeat(50_000)}`)).toBe(`Start.${"<div>".repeat(500)}`);
  const flat = "<p>One<br><img>".repeat(2000);
  expect(readableHtml(flat)).toBe(flat);
});

test("only a member's mail has its body read, and they are told if it is too large", async () => {
  const { ana, services, mime, reply, mailFor } = await answering(open);
  const others: Record<string, string>[] = [
    { To: "reply@in.vigil.example" },
    { From: "who@vigil.test" },
  ];
  const readBody = vi.fn();
  for (const headers of others) {
    const arrival = must(await fromMime(Buffer.from(mime("Hi.", headers))));
    expect(must(await receiveMail(services, { ...arrival, readBody }))).toMatch(
      /unaddressed|stranger/,
    );
  }
  expect(readBody).not.toHaveBeenCalled();
  await mailFor(ana);
  expect(await reply("night ".repeat(400_000))).toBe("too-large");
  expect((await mailFor(ana))[0]!.text).toMatch(/at most 2 MB of text[^]*sent mail/);
});
