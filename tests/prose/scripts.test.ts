import { describe, expect, test } from "vitest";
import { suggest } from "@/components/composer/mentions";
import { renderProse } from "@/lib/prose/render";

const html = (...args: Parameters<typeof renderProse>) =>
  renderProse(...args).html.replaceAll("\n", "");

test.each([
  ["מי שם? אף אחד!", '<p dir="rtl">מי שם? אף אחד!</p>'],
  ["Ana, من هناك؟", '<p dir="rtl">Ana, من هناك؟</p>'],
  ["מי שם?\n\nNobody.", '<p dir="rtl">מי שם?</p><p dir="ltr">Nobody.</p>'],
  ["She reads שלום on the door.", '<p dir="ltr">She reads שלום on the door.</p>'],
  [
    "*Nobody answers.\nמי שם?*\n…",
    '<p dir="ltr"><em>Nobody answers.<br /></em><span dir="rtl"><em>מי שם?</em></span><br />…</p>',
  ],
  [
    "מי שם? אף אחד!\nNo.\n1, 2",
    '<p dir="rtl">מי שם? אף אחד!<br /><span dir="ltr">No.</span><br />1, 2</p>',
  ],
  ["> מי שם?", '<blockquote dir="rtl"><p dir="rtl">מי שם?</p></blockquote>'],
  ["* חבל\n* שמן", '<ul dir="rtl"><li dir="rtl">חבל</li><li dir="rtl">שמן</li></ul>'],
  ["||סוד||", '<p dir="rtl"><span class="spoiler" tabindex="0">סוד</span></p>'],
])("each paragraph of %j has its own direction", (body, expected) => {
  expect(html(body)).toBe(expected);
});

test("an aside may have full-width brackets, and the book leaves it out", () => {
  const body = "扉を閉める。（（明日は返信できません））";
  expect(html(body)).toContain('<span class="aside">（（明日は返信できません））</span>');
  expect(html(body, { asides: false })).toBe("<p>扉を閉める。</p>");
});

test.each([
  ["The map is at https://maps.example/pier—bring a lamp.", "https://maps.example/pier"],
  ["地図（https://maps.example/pier）を開く。", "https://maps.example/pier"],
  ["「https://maps.example/pier」、見て。", "https://maps.example/pier"],
  ["https://maps.example/pierを開く。", "https://maps.example/pier"],
  ["https://maps.example/Dover–Calais", "https://maps.example/Dover%E2%80%93Calais"],
])("the link in %j is %s", (body, address) => {
  expect(html(body)).toContain(`href="${address}"`);
});

describe("a mention", () => {
  const names = [
    "Zoë",
    "O'Neil",
    "İpek",
    "山田 太郎",
    "Barlow",
    "René",
    "Renè",
    "Søren",
    "Ana",
    "Anas",
  ];
  const mentionable = names.map((name) => ({ id: name, name }));

  test.each([
    ["@Zoe", ["Zoë"]],
    ["@Zoe\u0308!", ["Zoë"]],
    ["@O’Neil", ["O'Neil"]],
    ["@ipek", ["İpek"]],
    ["@山田　太郎さん", ["山田 太郎"]],
    ["＠Barlow こっちへ来て。", ["Barlow"]],
    ["＠Ｂａｒｌｏｗ", ["Barlow"]],
    ["@soren", ["Søren"]],
    ["@René", ["René"]],
    ["@Ana’s lamp", ["Ana"]],
    ["@Rene", []],
    ["@Zoey", []],
  ])("%j calls %j", (body, called) => {
    expect(renderProse(body, { mentionable }).mentions).toEqual(called);
  });

  test("inside a quote is shown, and calls nobody", () => {
    const rendered = renderProse("[quote=Bo]@Barlow, run.[/quote]@Ana too.", { mentionable });
    expect(rendered.html).toContain('<span class="mention">@Barlow</span>');
    expect(rendered.mentions).toEqual(["Ana"]);
  });

  test("is suggested from any keyboard", () => {
    expect(suggest("Hey ＠zoe", mentionable)).toEqual({ start: 4, names: ["Zoë"] });
    expect(suggest("@o’n", mentionable)?.names).toEqual(["O'Neil"]);
  });
});
