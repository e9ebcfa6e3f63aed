import { describe, expect, test } from "vitest";
import { fromMime } from "@/lib/mail/replies/incoming";
import { splitOutOfCharacter } from "@/lib/mail/replies/out-of-character";
import { ownWords } from "@/lib/mail/replies/own-words";
import { asksToUnsubscribe } from "@/lib/mail/replies/unsubscribe";
import { renderProse } from "@/lib/prose/render";
import { escapeHtml } from "@/lib/prose/text";
import { SLIPS } from "../../prose/slips";
import { must } from "../../support/services";

const SENDER = { name: "Vigil", addresses: ["reply@vigil.example"] };
const QUOTE = "\n\nOn 3 Mar 2026, Vigil <reply@vigil.example> wrote:\n> Your turn.\n";
const read = (text: string, html = "") => ownWords({ text, html, fromName: "Ana Example" }, SENDER);
const asHtml = (text: string) => escapeHtml(text).replaceAll("\n", "<br>");

test.each([
  "Sent from my iPhone",
  "Sent from my Verizon, Samsung Galaxy smartphone",
  "Sent from my T-Mobile 5G Device",
  "Sent from my BlackBerry 10 smartphone.",
  "Sent from Mail for Windows 10",
  "Sent from Yahoo Mail on Android",
  "Sent from the all new AOL app for iOS",
  "Get Outlook for iOS",
  "Outlook für Android herunterladen",
  "Gesendet von Outlook für iOS",
  "Diese Nachricht wurde von meinem Android Mobiltelefon mit GMX Mail gesendet.",
  "Envoyé à partir de Outlook pour Android",
  "Envoyé depuis mon appareil Galaxy",
  "Obtener Outlook para Android",
  "Enviado do meu iPhone",
  "Inviato da iPhone",
  "Verstuurd vanaf mijn iPad",
  "Skickat från min iPhone",
  "Wysłane z iPhone'a",
  "Lähetetty iPhonesta",
  "Отправлено с iPhone",
  "נשלח מה-iPhone שלי",
  "发自我的iPhone",
  "從我的 iPhone 傳送",
  "나의 iPhone에서 보냄",
  "--\nSent from my Android device with K-9 Mail. Please excuse my brevity.",
  "--\nAna Example\n+44 20 7946 0000",
  "--\nAna",
  "—\nAna Example",
  "--\n\nA. van Dam\nAccounts, Example Ltd.",
  "--\nana e.\nana@mail.example",
  "--\nKind regards,\nBea Sample | Example Ltd\nwww.example.org\nThis mail is confidential.",
  "--\n山田 花子\nTEL 03-0000-0000",
  "--\nAna Example || Accounts",
  "--\nAna Example\n\nSent from my iPhone",
  "Sent from my iPhone\n\n-- \nAna Example",
])("%j is cut, and kept apart", (signature) => {
  const reply = `We run.\n\n${signature}`;
  const expected = { text: "We run.", doubt: null, cuts: [{ kind: "signature", text: signature }] };
  expect(read(reply + QUOTE)).toEqual(expected);
  expect(read(reply)).toEqual(expected);
  expect(read("", asHtml(reply + QUOTE).replace("&gt; Your turn.", "")).text).toBe("We run.");
});

test.each([
  "Get the android out of here!",
  "Get the android",
  "Get to the galaxy's edge",
  "Sent from my father's phone.",
  "Sent from my phone, it never arrived.",
  "Sent with the android to the galaxy",
  "Von meinem Android fehlt jede Spur.",
  "Envoyé de la galaxie, il arriva trop tard.",
  "Enviado desde el más allá con un android",
  "> Sent from my iPhone",
  "--\nMorning came.",
  "--\nThree days later",
  "--\nThe End",
  "--\nDawn",
  "--\nCamp Three, 2026-03-03\nNobody slept.",
  '--\n"Call 020 7946 0000," she said.',
  "--\n— Viens !\n— Non.",
  "-- \n“Who's there?”",
  "-- \nMorning came, and nobody with it.",
  "--\nMara: run\nTobias: where",
  "--\n朝が来た。",
  "-- Viens, dit-elle",
  "---\nAna Example",
])("%j is story", (ending) => {
  const text = `We run.\n\n${ending}`;
  expect(read(text + QUOTE)).toEqual({ text, doubt: null, cuts: [] });
});

test("a signature with no dashes is cut if the HTML part marks it", () => {
  const html = '<div>We run.</div><div id="Signature"><p>Ana Example</p><p>Accounts</p></div>';
  expect(read("We run.\n\nAna Example\nAccounts", html).text).toBe("We run.");
  const typedIn = html.replace("Ana Example", "We hide.");
  expect(read("We run.\nWe hide.\nAccounts", typedIn).text).toBe("We run.\nWe hide.\nAccounts");
  expect(read("", `${html}<div>And hide.</div>`)).toMatchObject({
    text: "We run.\nAnd hide.",
    cuts: [{ text: "Ana Example\n\nAccounts", above: "We run." }],
  });
});

test("a header that may have swallowed the writer's words is kept apart, without its token", () => {
  const us = "Vigil <reply+0a1b2c3d4e5f0a1b2c3d4e5f@vigil.example>";
  expect(read(`We run.\n\nFrom: ${us}\nSent: Tuesday\nMara: wait\n\nYour turn.`).cuts).toEqual([
    { kind: "header", text: "From: Vigil <reply@vigil.example>\nSent: Tuesday\nMara: wait" },
  ]);
  for (const last of ["We meet at 09:14\n", "and then we hide On 3 Mar, "]) {
    const { cuts } = read(`We run.\n\n${last}${us} wrote:\n> Your turn.`);
    expect(cuts).toEqual([{ kind: "header", text: expect.stringContaining(last) }]);
  }
});

describe("nothing is uncovered", () => {
  function expectCovered(prose: string): void {
    const { text, covered } = renderProse(prose);
    expect(text, prose).not.toContain("secret");
    expect(covered, prose).toContain("secret");
  }
  const LONG = "The door had been barred from the inside, and whoever did it had not left";

  test.each(SLIPS)("of %j", async (typed) => {
    expectCovered(read(`${typed}\n\n--\nAna Example${QUOTE}`).text);
    expectCovered(read("", asHtml(`${typed}\n\nSent from my iPhone`)).text);
    // Bars alone work only as a paragraph of their own.
    const gap = typed.startsWith("||\n") ? "\n" : "";
    const below = `${LONG}\n${gap}${typed}`;
    expectCovered(read(below, asHtml(below.replaceAll("\n", " "))).text);
    const spaced = `Seen. \r\n${gap}${typed.replaceAll(/(?<=.)\n/g, " \r\n")}`;
    const head = "From: a@mail.example\r\nContent-Type: text/plain; charset=utf-8; format=flowed";
    const mail = must(await fromMime(Buffer.from(`${head}\r\n\r\n${spaced}`)));
    expectCovered(ownWords({ ...mail, ...must(await mail.readBody()) }, SENDER).text);
  });

  test("by cutting what looks like a signature, but holds a cover's end", () => {
    expectCovered(read(`The secret.\n-- \nAna Example[/spoiler]${QUOTE}`).text);
    expectCovered(read("", '<p>The secret.</p><div id="Signature">Ana [/cw]</div>').text);
    const swallowed = read(
      "The secret.\n\nFrom: Vigil <reply@vigil.example>\nSent: x[/cw]\n\nTurn",
    );
    expectCovered(swallowed.text);
    expect(swallowed.doubt).toBe("scattered");
  });

  test("by a plain part that lost the cover", () => {
    expectCovered(read("*::: Rats*\nThe secret.", "<b>::: Rats</b><br>The secret.").text);
    expectCovered(read("The secret.", 'The <span class="spoiler">secret</span>.').text);
  });
});

test.each([
  ["(OOC: away until Monday)", "", "away until Monday"],
  ["((ooc - away (sorry)))", "", "away (sorry)"],
  ["\\[OOC: away\\]", "", "away"],
  ["*[Out of character: away]*", "", "away"],
  ["（OOC：留守です）", "", "留守です"],
  ["[ooc]away[/ooc]", "", "away"],
  ["(OOC) away\nsorry", "", "away\nsorry"],
  ["(OOC: away, and no bracket", "", "away, and no bracket"],
  ["**OOC:** away", "", "away"],
  ["((away))", "", "((away))"],
  ["(OOC: late, sorry)\n\nMara runs.", "Mara runs.", "late, sorry"],
  ["Mara runs [OOC: may she?] home.\n\n{ooc: bye}", "Mara runs home.", "may she?\n\nbye"],
  ["Mara runs.\n\nOOC: back on Friday.\nSorry!", "Mara runs.", "back on Friday.\nSorry!"],
  ["Mara runs.\n\n(OOC: back on Friday", "Mara runs.", "back on Friday"],
  ["Mara runs. ((brb))", "Mara runs. ((brb))", ""],
  ["Mara (who knew better) ran [sic] to Oocytes Ltd (oocytes!).", null, ""],
  ["||Go (OOC: he lies)||", "||Go ((OOC: he lies))||", ""],
  ["[cw]Rats. [OOC: big ones]", "[cw]Rats. ((OOC: big ones))", ""],
])("%j is parted into story and table talk", (reply, story, talk) => {
  expect(splitOutOfCharacter(reply)).toEqual({ story: story ?? reply, talk });
});

test("a remark with many brackets and no end is left as it is", () => {
  const story = `Go. \\[OOC: ${"\\[a\\] ".repeat(200)}`.trim();
  expect(splitOutOfCharacter(story)).toEqual({ story, talk: "" });
});

test.each([
  [
    "yes",
    ["unsubscribe", "UNSUBSCRIBE!", "Please unsubscribe me, thanks", "unsubcribe", "*Opt-out*"],
  ],
  [
    "yes",
    ["Take me off this list.", "stop emailing me", "No more emails please", "Bitte abmelden"],
  ],
  ["yes", ["Se désabonner", "Darme de baja", "Отписаться", "配信停止", "退订", "수신 거부"]],
  ["perhaps", ["STOP", "Stop.", "remove me", "Cancel"]],
  [
    "no",
    ["Stop!", '"Stop."', "“Unsubscribe,” she says.", "Mara hits unsubscribe.", "No more.", ""],
  ],
])("asking to unsubscribe: %s for %j", (answer, replies) => {
  expect(replies.map(asksToUnsubscribe)).toEqual(replies.map(() => answer));
});
