import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { MINUTE, postOffice } from "../post-office";
import { addressOf, answering, quoting, SECRET } from "./support";

const open = postOffice();

test("any charset and encoding arrives as it was written", async () => {
  const { reply, lastPost } = await answering(open);
  const base64 = (text: string) => Buffer.from(text).toString("base64");
  const cases: [Buffer | string, string, string, string][] = [
    [
      "=93Caf=E9=94, she s=\r\naid.",
      "text/plain; charset=windows-1252",
      "quoted-printable",
      "“Café”, she said.",
    ],
    [Buffer.from([0xe4, 0xd7, 0xc5, 0xd2, 0xd8]), "text/plain; charset=koi8-r", "8bit", "Дверь"],
    [Buffer.from([0x96, 0xe9]), "text/plain; charset=shift_jis", "8bit", "夜"],
    ["\x1b$BLk$@\x1b(B", "text/plain; charset=iso-2022-jp", "7bit", "夜だ"],
    [base64("A candle 🕯\0."), "text/plain; charset=utf-8", "base64", "A candle 🕯."],
    [
      "One long \r\nline.\r\nAnother.",
      "text/plain; format=flowed",
      "7bit",
      "One long line.\nAnother.",
    ],
    [
      base64("<p>Only <b>HTML</b> &amp; nothing else.</p>"),
      "text/html; charset=utf-8",
      "base64",
      "Only HTML & nothing else.",
    ],
  ];
  for (const [body, type, encoding, expected] of cases) {
    expect(await reply(body, { "Content-Type": type, "Content-Transfer-Encoding": encoding })).toBe(
      "posted",
    );
    expect(await lastPost()).toBe(expected);
  }
});

test("Postmark's JSON is taken with a basic password, and a mail posts once however it comes", async () => {
  const { ana, bo, mail, deliver, reply } = await answering(open);
  const payload = JSON.stringify({
    From: ana.email.toUpperCase(),
    FromFull: { Email: ana.email.toUpperCase(), Name: "Ana" },
    To: "inbox@inbound.vigil.test",
    OriginalRecipient: addressOf(mail).toUpperCase(),
    MessageID: randomUUID(),
    TextBody: `She ran.\n\n---\n\nThen she stopped.${quoting(mail)}`,
    StrippedTextReply: "She ran.",
    Headers: [{ Name: "Message-Id", Value: "<one@vigil.test>" }],
  });
  const post = () => deliver(payload, "application/json", `Basic ${btoa(`postmark:${SECRET}`)}`);
  expect(await Promise.all([post(), post()])).toContain("posted");
  expect(await reply("Other words.", { "Message-ID": "<one@vigil.test>" })).toBe("repeated");
  expect((await bo.reads()).slice(-2)).toEqual([
    "The lamp gutters.",
    "She ran.\n\n* * *\n\nThen she stopped.",
  ]);
});

test("what a machine wrote is dropped without an answer", async () => {
  const { reply, lastPost, drain } = await answering(open);
  const signs: Record<string, string>[] = [
    { "Auto-Submitted": "auto-replied" },
    { Precedence: "bulk" },
    { "X-Autoreply": "yes" },
    { "Return-Path": "<>" },
    { From: "MAILER-DAEMON@vigil.test" },
    { Subject: "Automatic reply: your turn" },
  ];
  for (const headers of signs) expect(await reply("I am away.", headers)).toBe("automatic");
  expect(await drain()).toEqual([]);
  expect(await lastPost()).toBe("The lamp gutters.");
  expect(await reply("I am here.", { "Auto-Submitted": "no" })).toBe("posted");
});

test("an address works only for its member, and only while they hold the seat", async () => {
  const { db, ana, bo, services, reply, lastPost, draft, drain, memberOf } = await answering(open);
  const told = async () => (await drain()).map(({ recipients, text }) => [recipients, text]);
  expect(await reply("Forged.", { From: `"${ana.email}" <${bo.email}>` })).toBe("stranger");
  expect(await told()).toEqual([[[ana.email], expect.stringContaining("a different address")]]);
  expect(await reply("Lost.", { To: "reply@in.vigil.example" })).toBe("unaddressed");
  expect(await told()).toEqual([[[ana.email], expect.stringContaining("which game")]]);
  expect(await reply("Spam.", { To: "reply@in.vigil.example", From: "who@vigil.test" })).toBe(
    "unaddressed",
  );
  expect(await told()).toEqual([]);

  await db
    .updateTable("members")
    .set({ leftAt: services.now() })
    .where("id", "=", await memberOf(ana))
    .execute();
  expect(await reply("From beyond.")).toBe("unseated");
  expect(await told()).toEqual([
    [[ana.email], expect.stringContaining("no longer have that seat")],
  ]);
  expect(await lastPost()).toBe("The lamp gutters.");
  expect(await draft()).toBeUndefined();
});

test("a reply that comes too fast is refused, so that its provider sends it again", async () => {
  const { services, mime, deliver, draft } = await answering(open);
  services.settings.writesPerMinute = 1;
  const raw = mime("Mara waits.");
  expect(await deliver(raw)).toBe("rate-limited");
  services.advance(MINUTE);
  expect(await deliver(raw)).toBe("posted");
  expect(await draft()).toBeUndefined();
});

test("a wrong secret, an unset secret and a body that is no mail are refused", async () => {
  const { services, mime, deliver, lastPost } = await answering(open);
  expect(await deliver("{", "application/json")).toBe("invalid");
  expect(await deliver("")).toBe("invalid");
  expect(await deliver(mime("Hi."), undefined, "Bearer wrong")).toBe("signed-out");
  services.settings.inboundMailSecret = null;
  for (const authorization of ["", "Bearer ", "Bearer null", `Basic ${btoa("a:")}`]) {
    expect(await deliver(mime("Hi."), undefined, authorization)).toBe("signed-out");
  }
  expect(await lastPost()).toBe("The lamp gutters.");
});

test("a reply from an account with no room is kept as a draft, until the draft is full too", async () => {
  const { services, db, ana, reply, draft, mailFor } = await answering(open);
  services.settings.textMb = 0;
  expect(await reply("Mara waits.")).toBe("drafted");
  expect(await draft()).toBe("Mara waits.");
  expect((await mailFor(ana)).at(-1)?.text).toContain("An account can keep 0 MB of text");

  const full = "x".repeat(1_000_000);
  await db.updateTable("drafts").set({ body: full }).where("userId", "=", ana.userId).execute();
  await reply("Mara waits on.");
  expect(await draft()).toHaveLength(full.length);
  const receipt = (await mailFor(ana)).at(-1);
  expect(receipt?.subject).toContain("your reply was not kept");
  expect(receipt?.text).toContain("Mara waits on.");
});
