import { randomUUID } from "node:crypto";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { closeScene, openScene } from "@/lib/commands/scenes";
import { writePost } from "@/lib/commands/write-post";
import { receiveRequest } from "@/lib/jobs/inbound/request";
import { standingReplyAddress } from "@/lib/notify/reply-address";
import { proseFromHtml } from "@/lib/prose/from-html";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { MINUTE, postOffice } from "../../notify/post-office";
import type { ReceivedMail } from "../../support/smtp";

const open = postOffice();
const SECRET = "inbound-secret";

const addressOf = (mail: ReceivedMail) => mail.replyTo!.value[0]!.address!;
const quoting = (mail: ReceivedMail) =>
  `\n\nOn Mon, 4 Mar 2030 at 12:00, Vigil <${addressOf(mail)}> wrote:\n${mail.text!.replace(/^/gm, "> ")}`;

/** Ana holds her turn mail, and is about to answer it. */
async function answering(env: Record<string, string> = {}) {
  const game = await open({
    INBOUND_MAIL_SECRET: SECRET,
    REPLY_ADDRESS: "reply@in.vigil.example",
    ...env,
  });
  const { db, ana, world, gameId } = game;
  await db
    .deleteFrom("outbox")
    .where("memberId", "!=", await game.memberOf(ana))
    .execute();
  const mail = (await game.mailFor(ana))[0]!;

  async function deliver(
    body: BodyInit,
    type = "message/rfc822",
    authorization = `Bearer ${SECRET}`,
  ) {
    const headers = { "content-type": type, authorization };
    const result = await receiveRequest(
      world,
      new Request("https://vigil.example", { method: "POST", headers, body }),
    );
    return result.ok ? result.value : result.code;
  }

  function mime(body: string | Buffer, headers: Record<string, string> = {}) {
    const all = {
      From: `Ana <${ana.email}>`,
      To: addressOf(mail),
      "Message-ID": `<${randomUUID()}@vigil.test>`,
      Subject: `Re: ${mail.subject}`,
      "Content-Type": "text/plain; charset=utf-8",
      ...headers,
    };
    const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
    return new Uint8Array(Buffer.concat([Buffer.from(`${head.join("")}\r\n`), Buffer.from(body)]));
  }

  return {
    ...game,
    mail,
    deliver,
    mime,
    reply: (...parts: Parameters<typeof mime>) => deliver(mime(...parts)),
    lastPost: async () => (await game.bo.reads()).at(-1),
    draft: async (box = "story") =>
      (await readDrafts(db, ana.userId, gameId))[`${ana.seatId}:${box}`]?.body,
  };
}

test("a reply is posted as the character, answers the spotlight, and needs no receipt", async () => {
  const { db, ana, mail, reply, lastPost, waitsFor, mailFor } = await answering();
  expect(addressOf(mail)).toMatch(/^reply\+[0-9a-f]{24}@in\.vigil\.example$/);
  expect(mail.text).toContain("Reply to this mail to post as Mara.");
  expect(await reply(`Mara bars the *door*.${quoting(mail)}`)).toBe("posted");
  expect(await lastPost()).toBe("Mara bars the door.");
  const posts = db.selectFrom("posts").select(["body", "characterId"]);
  expect(await posts.where("body", "like", "Mara bars%").execute()).toEqual([
    { body: "Mara bars the *door*.", characterId: (await ana.sight()).me.character },
  ]);
  expect(await waitsFor()).not.toContain("Ana: take the story on");
  expect(await mailFor(ana)).toEqual([]);
});

/** Our mail as Outlook quotes it: its plain part, or its HTML turned into text. */
const inOutlook = (mail: ReceivedMail, original = mail.text!) =>
  `\n\n________________________________\nFrom: Vigil <${addressOf(mail)}>\nSent: Monday\nTo: Ana\nSubject: ${mail.subject}\n\n${original}`;

test("words typed inside a quote that has no marks become a draft, without ours", async () => {
  const { ana, mail, reply, lastPost, draft, mailFor } = await answering();
  const text = inOutlook(mail).replace("The lamp gutters.", "$&\n\nMara trims it.\n\nShe waits.");
  expect(await reply(`See below.${text.replace("== What you hold", "Yes.\n$&")}`)).toBe("drafted");
  expect(await draft()).toBe("See below.\n\nMara trims it.\n\nShe waits.\n\nYes.");
  expect((await mailFor(ana))[0]!.text).toMatch(/in among the quoted mail[^]*Mara trims it/);

  const header = `<hr><div><b>From:</b> Vigil &lt;${addressOf(mail)}&gt;<br><b>Sent:</b> Monday</div>`;
  const html = String(mail.html).replace("What you hold</h2>", "$&<p>Mara <i>hides</i> them.</p>");
  expect(await reply(header + html, { "Content-Type": "text/html; charset=utf-8" })).toBe(
    "drafted",
  );
  expect(await reply(inOutlook(mail, `Mara: run!\n\n${mail.text}`))).toBe("drafted");
  expect(await reply(quoting(mail).replace("wrote:\n", "$&Under the header.\n"))).toBe("drafted");
  expect(await draft()).toMatch(
    /Yes\.\n\nMara \*hides\* them\.\n\nMara: run!\n\nUnder the header\.$/,
  );
  expect(await lastPost()).toBe("The lamp gutters.");
});

test("a quote with no marks is cut, and a receipt returns any words from around it", async () => {
  const { ana, bo, mail, reply, draft, mailFor } = await answering();
  const converted = await simpleParser(`Content-Type: text/html; charset=utf-8\n\n${mail.html}`);
  const rewrapped = mail.text!.replace(/(.{20,30}) /g, "$1\n");
  for (const original of [mail.text, rewrapped, converted.text, proseFromHtml(String(mail.html))]) {
    expect(await reply(`Mara waits.${inOutlook(mail, original)}`)).toBe("posted");
    expect((await mailFor(ana)).map(({ text }) => text)).toEqual([]);
  }
  expect(await reply(inOutlook(mail))).toBe("empty");
  await mailFor(ana);

  expect(await reply(`Mara runs.${inOutlook(mail)}\nAnd she never looks back.`)).toBe("posted");
  expect((await bo.reads()).at(-1)).toBe("Mara runs.");
  const [receipt] = await mailFor(ana);
  expect(receipt!.subject).toBe("The Long Night: your reply is posted, but not all of it");
  expect(receipt!.text).toContain("And she never looks back.");
  expect(await draft()).toBeUndefined();
});

test("the next recap goes on from the mail that was answered", async () => {
  const { gm, ana, world, reply, mailFor } = await answering();
  await reply("Mara bars the door.");
  world.advance(10 * MINUTE);
  await gm.do(writePost, { body: "It holds.", spotlight: [ana.seatId] });
  const [next] = await mailFor(ana);
  expect(next!.text).toContain("It holds.");
  expect(next!.text).not.toContain("The lamp gutters.");
});

test("any charset and encoding arrives as it was written", async () => {
  const { reply, lastPost } = await answering();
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
  const { ana, bo, mail, deliver, reply } = await answering();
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

test("“OOC:” goes to table talk, and a receipt says that the turn remains", async () => {
  const { ana, bo, reply, mailFor, prefer } = await answering();
  await prefer(ana, { level: "none", quiet: { from: 11, until: 13 } });
  expect(await reply("ooc: Back on Friday.")).toBe("posted");
  expect(await bo.reads("talk")).toEqual(["Back on Friday."]);
  const [receipt] = await mailFor(ana);
  expect(receipt!.subject).toBe("The Long Night: your reply is posted, and a decision remains");
  expect(receipt!.text).toContain("It is still your turn to take the story on.");
});

test("a reply to a whisper joins the whisper's draft, once, with a notice", async () => {
  const { db, ana, world, whisper, mailFor, reply, lastPost, draft } = await answering();
  await saveDraft(
    db,
    ana.caller,
    { key: `${ana.seatId}:whisper`, body: "Half a thought" },
    world.now(),
  );
  await whisper(ana, "The key is under the third step.");
  const [whispered] = await mailFor(ana);
  const headers = { To: addressOf(whispered!), "Message-ID": "<two@vigil.test>" };
  expect(await reply(`I pocket it.${quoting(whispered!)}`, headers)).toBe("drafted");
  expect(await reply(`I pocket it.${quoting(whispered!)}`, headers)).toBe("repeated");
  expect(await lastPost()).toBe("The lamp gutters.");
  expect(await draft("whisper")).toBe("Half a thought\n\nI pocket it.");
  expect(await draft("story")).toBeUndefined();
  const [notice, ...more] = await mailFor(ana);
  expect(more).toEqual([]);
  expect(notice!.text).toMatch(/It answers a whisper[^]*I pocket it\./);
});

test("no secret of a mail reaches the table, though a reply that only quotes it is posted", async () => {
  const { ana, bo, world, whisper, remind, mailFor, reply, memberOf } = await answering();
  await whisper(ana, "The key is under the third step.");
  await remind(ana);
  const [mail] = await mailFor(ana);
  expect(mail!.text).toContain("third step");
  const To = addressOf(mail!);
  const cards = /What you hold ==\n\n(.*)/.exec(mail!.text!)![1]!;

  expect(await reply("> The key is under the third step.\n\nI fetch it.", { To })).toBe("drafted");
  expect(await reply("OOC: so the key is under the third step?", { To })).toBe("drafted");
  expect(await reply(`Look.\n\n${cards}`, { To })).toBe("drafted");
  expect(await reply(`Look.\n\n${mail!.text!.split("\n").slice(-4).join("\n")}`, { To })).toBe(
    "drafted",
  );
  const standing = await standingReplyAddress(world, await memberOf(ana));
  expect(await reply("The key is under the third step.", { To: standing })).toBe("drafted");
  expect(await reply(`I go downstairs.${quoting(mail!)}`, { To })).toBe("posted");
  expect((await bo.reads()).slice(-2)).toEqual(["The lamp gutters.", "I go downstairs."]);
  expect(await bo.reads("talk")).toEqual([]);
});

test("a reply stands in its mail's scene, and becomes a draft once that has closed", async () => {
  const { db, gm, ana, sceneId, reply, draft, mailFor } = await answering();
  await gm.do(openScene, { title: "The roof", body: "Wind." });
  await reply("Still below.");
  const entry = db.selectFrom("entries").select("sceneId").orderBy("seq", "desc");
  expect(await entry.executeTakeFirst()).toEqual({ sceneId });
  await gm.do(closeScene, { sceneId });
  await mailFor(ana);
  expect(await reply("Too late.")).toBe("drafted");
  expect(await draft()).toBe("Too late.");
  expect((await mailFor(ana))[0]!.text).toContain("That scene has closed.");
});

test("a reply to a Challenge's mail stands in its thread, and the decision remains", async () => {
  const { db, gm, ana, world, reply, table, mailFor } = await answering();
  world.advance(10 * MINUTE);
  await gm.move("call-challenge", { character: (await ana.sight()).me.character });
  const [mail] = await mailFor(ana);
  expect(await reply("Mara takes a breath.", { To: addressOf(mail!) })).toBe("posted");
  const { threadId } = (await table()).turns.find((turn) => turn.source === "rules")!;
  const entry = db.selectFrom("entries").select("threadId").orderBy("seq", "desc");
  expect(await entry.executeTakeFirstOrThrow()).toEqual({ threadId });
  expect(threadId).not.toBeNull();
  expect((await mailFor(ana))[0]!.subject).toContain("a decision remains");
});

test("a reply that is too long is kept whole, and one with no words is answered", async () => {
  const { ana, mail, reply, draft, mailFor } = await answering();
  const long = "night ".repeat(10_000).trim();
  expect(await reply(long)).toBe("drafted");
  expect(await draft()).toBe(long);
  expect((await mailFor(ana))[0]!.text).toContain("at most 50,000 characters");
  expect(await reply(quoting(mail))).toBe("empty");
  expect((await mailFor(ana))[0]!.subject).toBe("The Long Night: your reply had no words");
});

test("the writer is told that an attachment was left out", async () => {
  const { ana, reply, lastPost, mailFor } = await answering();
  const parts = [
    "Content-Type: text/plain\r\n\r\nThe map.",
    `Content-Type: image/png\r\n\r\n${"x".repeat(30_000)}`,
  ];
  const body = `${parts.map((part) => `--b\r\n${part}\r\n`).join("")}--b--`;
  await reply(body, { "Content-Type": "multipart/mixed; boundary=b" });
  expect(await lastPost()).toBe("The map.");
  expect((await mailFor(ana))[0]!.text).toContain("Its attachments were left out.");
});

test("what a machine wrote is dropped without an answer", async () => {
  const { reply, lastPost, drain } = await answering();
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
  const { db, ana, bo, world, reply, lastPost, draft, drain, memberOf } = await answering();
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
    .set({ leftAt: world.now() })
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
  const { world, mime, deliver, draft } = await answering();
  world.settings.writesPerMinute = 1;
  const raw = mime("Mara waits.");
  expect(await deliver(raw)).toBe("rate-limited");
  world.advance(MINUTE);
  expect(await deliver(raw)).toBe("posted");
  expect(await draft()).toBeUndefined();
});

test("a wrong secret, an unset secret and a body that is no mail are refused", async () => {
  const { world, mime, deliver, lastPost } = await answering();
  expect(await deliver("{", "application/json")).toBe("invalid");
  expect(await deliver("")).toBe("invalid");
  expect(await deliver(mime("Hi."), undefined, "Bearer wrong")).toBe("signed-out");
  world.settings.inboundMailSecret = null;
  for (const authorization of ["", "Bearer ", "Bearer null", `Basic ${btoa("a:")}`]) {
    expect(await deliver(mime("Hi."), undefined, authorization)).toBe("signed-out");
  }
  expect(await lastPost()).toBe("The lamp gutters.");
});
