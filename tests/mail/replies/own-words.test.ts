import { describe, expect, test } from "vitest";
import { letterHtml } from "@/lib/mail/letters/html";
import { paragraphs, REPLY_MARKER } from "@/lib/mail/letters/letter";
import { letterText } from "@/lib/mail/letters/text";
import { ownWords } from "@/lib/mail/replies/own-words";

const SENDER = { name: "Vigil", addresses: ["vigil@vigil.example", "reply@vigil.example"] };
const US = "Vigil <reply@vigil.example>";
const WORDS = "Mara bars the door.";

const letter = {
  subject: "The Long Night: your turn",
  masthead: "The Long Night",
  heading: "Your turn",
  blocks: paragraphs("Your sealed card is the king of hearts."),
  replyHint: "Reply to this mail to post as Mara.",
};
const quoted = (text: string) => text.trimEnd().replace(/^/gm, "> ");
function read(parts: { text: string; html: string }) {
  const { text, doubt } = ownWords({ ...parts, fromName: "" }, SENDER);
  return { text, doubt };
}
const plain = (text: string) => read({ text, html: "" });
const rich = (html: string) => read({ text: "", html });
const only = (text: string) => ({ text, doubt: null });

describe.each([
  ["our whole mail", letterText(letter)],
  ["a part of it without the marker", "It is your turn."],
])("above a quote of %s", (_name, original) => {
  test.each([
    ["English", `On Tue, 3 Mar 2026 at 09:14, ${US} wrote:`],
    ["wrapped in the address", "On Tue, 3 Mar 2026 at 09:14, Vigil <\nreply@vigil.example> wrote:"],
    ["wrapped before the verb", `On Tue, Mar 3, 2026 at 9:14 AM ${US}\nwrote:`],
    ["wrapped after the date", `On Tuesday, March 3, 2026 at 9:14 a.m.\n${US} wrote:`],
    ["wrapped in the date", `On Tuesday, March 3, 2026 at\n9:14 AM, ${US} wrote:`],
    [
      "wrapped twice",
      "On Tue, 3 Mar 2026 at 09:14, Vigil <\nreply+0a1b2c3d4e5f0a1b2c3d4e5f@vigil.example>\nwrote:",
    ],
    ["with no address", "On 03/03/2026 09:14, Vigil wrote:"],
    ["with no date", `${US} writes:`],
    ["with only our name", "Vigil wrote:"],
    ["with only our address", "On 3 Mar 2026, vigil@vigil.example wrote:"],
    ["through a relay", "On 3 Mar 2026, at 09:14, Vigil <vigil_at_x9@relay.example> wrote:"],
    [
      "the address alone on a line",
      'Le 3 mars 2026 09:14, "Vigil"\n<reply@vigil.example>\na écrit :',
    ],
    ["between dashes", `---- On Tue, 03 Mar 2026 09:14:00 +0000 ${US} wrote ---`],
    [
      "under a caption",
      `------- Original Message -------\nOn Tuesday, March 3rd, 2026 at 09:14, ${US} wrote:`,
    ],
    ["German", `Am 03.03.2026 um 09:14 schrieb ${US}:`],
    ["German, name first", `${US} schrieb am Di., 3. März 2026,\n09:14:`],
    ["German, wrapped after a full stop", `${US} schrieb am Di., 3.\nMärz 2026, 09:14:`],
    ["French", `Le mar. 3 mars 2026 à 09:14, ${US} a\nécrit\u00A0:`],
    ["Spanish", `El mar, 3 mar 2026 a las 9:14, Vigil (<reply@vigil.example>) escribió:`],
    ["Finnish", `ti 3.3.2026 klo 9.14 Vigil (reply@vigil.example) kirjoitti:`],
    ["Russian", `вт, 3 мар. 2026 г. в 09:14, ${US}:`],
    ["Japanese", `2026年3月3日(火) 9:14 ${US}:`],
    ["Chinese", `${US} 于2026年3月3日周二 09:14写道：`],
    [
      "Hebrew",
      `\u202Bבתאריך יום ג׳, 3 במרץ 2026 ב-9:14 מאת \u202AVigil\u202C\u200F <\u202Areply@vigil.example\u202C\u200F>:\u202C`,
    ],
    ["with no colon", `2026/3/3 ${US}`],
  ])("an attribution is cut: %s", (_kind, header) => {
    expect(plain(`${WORDS}\n\n${header}\n\n${quoted(original)}\n`)).toEqual(only(WORDS));
    expect(plain(`${WORDS}\n${header}\n${quoted(original)}\n`)).toEqual(only(WORDS));
  });

  test.each([
    [
      "Outlook",
      `________________________________\r\nFrom: ${US}\r\nSent: Tuesday, March 3, 2026 9:14 AM\r\nTo: Player\r\nSubject: Your turn`,
    ],
    [
      "old Outlook",
      "-----Original Message-----\nFrom: Vigil [mailto:reply@vigil.example]\nSent: 03 March 2026 09:14\nTo: Ana",
    ],
    ["with no rule above its subject", `Betreff: Your turn\nDatum: Dienstag\nVon: ${US}`],
    ["with its From wrapped", "From: Vigil\n<reply@vigil.example>\nSent: Tuesday\nTo: Ana"],
    ["with its To wrapped", `From: ${US}\nTo: Ana\n<ana@mail.example>\nSubject: Your turn`],
    ["in bold", `*From:* ${US}\n*Sent:* Tuesday\n*To:* Ana`],
    ["with no address", "From: Vigil\nSent: Tuesday\nTo: Ana\nSubject: Your turn"],
    ["German", `-----Ursprüngliche Nachricht-----\nVon: ${US}\nGesendet: Dienstag\nAn: Ana`],
    ["French", `De\u00A0: ${US}\nEnvoyé\u00A0: mardi 3 mars 2026 09:14\nÀ\u00A0: Ana`],
    [
      "Chinese",
      `------------------ 原始邮件 ------------------\n发件人：${US}\n发送时间：2026年3月3日`,
    ],
    [
      "with the subject first",
      `-------- Original Message --------\nSubject: Your turn\nDate: Tuesday\nFrom: ${US}\nTo: Ana`,
    ],
  ])("a block of headers is cut: %s", (_kind, header) => {
    expect(plain(`${WORDS}\n\n${header}\n\n${original}\n`)).toEqual(only(WORDS));
  });

  test("Apple Mail's attribution stands inside the quote", () => {
    const text = `${WORDS}\n\nSent from my iPhone\n\n${quoted(`On Mar 3, 2026, at 9:14 AM, ${US} wrote:\n\n\uFEFF${original}`)}\n`;
    expect(plain(text)).toEqual(only(WORDS));
  });

  test.each([
    `On Mar 3, 2026 9:14 AM, ${US} wrote:\n> `,
    `-------- Original message --------From: ${US}\nDate: 03/03/2026\nTo: Ana\n\n`,
  ])("a quote that runs on from the last sentence is cut: %s", (header) => {
    const rest = header.endsWith("> ") ? quoted(original).slice(2) : original;
    expect(plain(WORDS + header + rest)).toEqual(only(WORDS));
  });

  test("a reply under the quote is found", () => {
    const text = `On 3 Mar 2026, ${US} wrote:\n${quoted(original)}\n\n${WORDS}\n\n-- \nAna\n`;
    expect(plain(text)).toEqual(only(WORDS));
  });

  test("replies in among the quote are all kept, and flagged", () => {
    const text = `First.\n\nOn 3 Mar 2026, ${US} wrote:\n${quoted(original)}\n\nSecond.\n\n> More\n\nThird.`;
    expect(plain(text)).toEqual({ text: "First.\n\nSecond.\n\nThird.", doubt: "scattered" });
  });
});

test.each([
  ["no header at all", `${quoted(letterText(letter))}`],
  ["no header and no quote marks", letterText(letter)],
  [
    "a header that doesn't name us",
    `2026-03-03 09:14 GMT+01:00 The Table:\n${quoted(letterText(letter))}`,
  ],
  ["a wrapped marker", `> [${REPLY_MARKER.replace(" above", "\n> above")}]\n> Secret.`],
])("the marker is enough with %s", (_kind, quote) => {
  expect(plain(`${WORDS}\n\n${quote}`)).toEqual(only(WORDS));
});

describe("the story survives", () => {
  test.each([
    [
      "a letter and a scene break",
      "She unfolds the note.\n\n> Keep the lamp lit.\n> Best wishes,\n> Tom\n\n---\n\nThen she burns it.",
    ],
    [
      "an attribution of its own",
      "On Tuesday, 3 March 1926, Tom wrote:\n> Do not come back.\n\nShe came back.",
    ],
    [
      "a mail between characters",
      "From: Tom <tom@bunker.example>\nTo: Mara\nSubject: Run\n\nThey know.",
    ],
    ["a vigil of its own", "At 09:14 the Vigil began:\n> We keep the light.\n\nNobody moved."],
    ["a sign-off", "I will wait by the well.\n\nBest wishes,\nMara"],
    ["two dashes", "She ran.\n\n--\n\nMorning came."],
    ["a rule", "She ran.\n\n________________________________\n\nMorning came."],
    ["a last line about sending", "The parcel had no stamp.\n\nSent from my father's house."],
    ["a last line with a time", "We meet at 09:14"],
    ["a last line like a header", "Tobias: run"],
    ["a closing quotation", "He read it out:\n\n> Nobody is coming."],
    ["verse", "One for the lamp\nTwo for the door"],
  ])("%s", (_kind, story) => {
    expect(plain(story)).toEqual(only(story));
    expect(plain(`${story}\n\nOn 3 Mar 2026, at 09:14, ${US} wrote:\n> Secret.`)).toEqual(
      only(story),
    );
    expect(plain(`${story}\nOn 3 Mar 2026, at 09:14, ${US} wrote:\n> Secret.`)).toEqual(
      only(story),
    );
    expect(plain(`${story}\n\nFrom: ${US}\nSent: Tuesday\n\nSecret.`)).toEqual(only(story));
  });

  test("a long passage under a signature's dashes", () => {
    const story = `She ran.\n-- \n${"And the night went on. ".repeat(40)}`.trim();
    expect(plain(story)).toEqual(only(story));
  });
});

test.each([
  "Sent from my iPhone",
  "Sent from my Samsung Galaxy smartphone.",
  "Get Outlook for Android<https://aka.ms/AAb9ysg>",
  "Sent with Proton Mail secure email.",
  "Von meinem iPad gesendet",
  "Envoyé de mon iPhone",
  "Enviado desde mi iPhone",
  "iPhoneから送信",
  "-- \nAna Example\nHead of Lamps",
])("a signature is cut: %s", (signature) => {
  expect(plain(`We run.\n\n${signature}\n\nOn 3 Mar 2026, ${US} wrote:\n> Secret.`)).toEqual(
    only("We run."),
  );
});

describe("mail with no plain part", () => {
  const ours = letterHtml(letter);
  const us = 'Vigil &lt;<a href="mailto:reply@vigil.example">reply@vigil.example</a>&gt;';
  test.each([
    [
      "Gmail",
      `<div class="gmail_quote"><div class="gmail_attr">On Tue, 3 Mar 2026 at 09:14, ${us} wrote:<br></div><blockquote class="gmail_quote">${ours}</blockquote></div>`,
    ],
    [
      "Apple Mail",
      `<div>Sent from my iPhone</div><div><br><blockquote type="cite">On 3 Mar 2026, at 09:14, ${us} wrote:<br><br></blockquote></div><blockquote type="cite">${ours}</blockquote>`,
    ],
    [
      "Outlook",
      `<div id="Signature"><p>Ana Example</p></div><hr><div id="divRplyFwdMsg"><b>From:</b> ${us}<br><b>Sent:</b> Tuesday<br><b>To:</b> Ana</div><div>${ours}</div>`,
    ],
    [
      "Yahoo",
      `<div class="yahoo_quoted"><div>On Tuesday, 3 March 2026 at 09:14:00 GMT, ${us} wrote:</div><div><br></div><div>${ours}</div></div>`,
    ],
    [
      "Thunderbird",
      `<div class="moz-cite-prefix">Am 03.03.26 um 09:14 schrieb Vigil:<br></div><blockquote type="cite">${ours}</blockquote><pre class="moz-signature">-- \nAna</pre>`,
    ],
    ["no header", `<blockquote>${ours}</blockquote>`],
  ])("%s", (_client, quote) => {
    const html = `<div>Mara <i>bars</i> the door.</div><div><br></div><blockquote>Keep out.</blockquote><div>So it says.</div><div><br></div>${quote}`;
    expect(rich(html)).toEqual(only("Mara *bars* the door.\n\n> Keep out.\n\nSo it says."));
  });
});

test("only the line breaks that the mail program added are undone", () => {
  const long = "The door had been barred from the inside, and whoever did it had not";
  const verse = "One for the lamp that we light at the end of the long day,";
  const words = ownWords(
    {
      fromName: "",
      text: `${long}\nleft by the *window*.\n\n${verse}\ntwo for the door.`,
      html: `<div>${long} left by the *window*.</div><div><br></div><div>${verse}</div><div>two for the door.</div>`,
    },
    SENDER,
  );
  expect(words.text).toBe(`${long} left by the *window*.\n\n${verse}\ntwo for the door.`);
});

test("a mail with too much markup to read is not taken for whole", () => {
  expect(rich(`Start.${"<span></span>".repeat(15_000)}End.`)).toEqual({
    text: "Start.",
    doubt: "unfinished",
  });
});
