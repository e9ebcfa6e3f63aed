import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { standingReplyAddress } from "@/lib/mail/replies/reply-address";
import { closeScene, openScene } from "@/lib/play/scenes";
import { proseFromHtml } from "@/lib/prose/from-html";
import { saveDraft } from "@/lib/timeline/drafts";
import type { ReceivedMail } from "../../support/smtp";
import { postOffice } from "../post-office";
import { addressOf, answering, quoting } from "./support";

const open = postOffice();

test("a reply to a whisper joins the whisper's draft, once, with a notice", async () => {
  const { db, ana, services, whisper, mailFor, reply, lastPost, draft } = await answering(open);
  await saveDraft(
    db,
    ana.caller,
    { key: `${ana.seatId}:whisper`, body: "Half a thought" },
    services.now(),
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
  const sent = await db.selectFrom("outbox").select("intent").execute();
  expect(sent).toContainEqual({
    intent: { kind: "receipt", subject: "your reply is kept as a draft" },
  });
  expect(JSON.stringify(sent)).not.toContain("I pocket it");
});

test("no secret of a mail reaches the table, though a reply that only quotes it is posted", async () => {
  const { ana, bo, services, whisper, remind, mailFor, reply, memberOf } = await answering(open);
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
  const standing = await standingReplyAddress(services, await memberOf(ana));
  expect(await reply("The key is under the third step.", { To: standing })).toBe("drafted");
  expect(await reply(`I go downstairs.${quoting(mail!)}`, { To })).toBe("posted");
  expect((await bo.reads()).slice(-2)).toEqual(["The lamp gutters.", "I go downstairs."]);
  expect(await bo.reads("talk")).toEqual([]);
});

test("a reply stands in its mail's scene, and becomes a draft once that has closed", async () => {
  const { db, gm, ana, sceneId, reply, draft, mailFor } = await answering(open);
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

test("a reply that is too long is kept whole, and one with no words is answered", async () => {
  const { ana, mail, reply, draft, mailFor } = await answering(open);
  const long = "night ".repeat(10_000).trim();
  expect(await reply(long)).toBe("drafted");
  expect(await draft()).toBe(long);
  expect((await mailFor(ana))[0]!.text).toContain("at most 50,000 characters");
  expect(await reply(quoting(mail))).toBe("empty");
  expect((await mailFor(ana))[0]!.subject).toBe("The Long Night: your reply had no words");
});

/** Our mail as Outlook quotes it: its plain part, or its HTML turned into text. */
const inOutlook = (mail: ReceivedMail, original = mail.text!) =>
  `\n\n________________________________\nFrom: Vigil <${addressOf(mail)}>\nSent: Monday\nTo: Ana\nSubject: ${mail.subject}\n\n${original}`;

test("words typed inside a quote that has no marks become a draft, without ours", async () => {
  const { ana, mail, reply, lastPost, draft, mailFor } = await answering(open);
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
  const { ana, bo, mail, reply, draft, mailFor } = await answering(open);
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
