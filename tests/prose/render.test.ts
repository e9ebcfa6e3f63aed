import { describe, expect, test } from "vitest";
import { proseProblem } from "@/lib/prose/limits";
import { renderProse } from "@/lib/prose/render";
import { escapeHtml } from "@/lib/prose/text";
import { readXhtml } from "./xml";

const html = (...args: Parameters<typeof renderProse>) =>
  renderProse(...args).html.replaceAll("\n", "");
const link = (href: string, label = href) =>
  `<a href="${href}" rel="nofollow noreferrer">${label}</a>`;
const fold = (label: string, body: string) =>
  `<details class="fold"><summary>${label}</summary>${body}</details>`;
const PICTURE = "0b5c7a52-1f3e-4c0a-9d55-2a7e8b6f4c11";

test.each([
  "One candle.\nTwo shadows.\nNo door.",
  "<grins> I have <3 matches & no time.",
  '<b onmouseover="x()">hello</b> <!-- psst --> <script>x()</script>',
  "&amp; &copy; &#60; AT&T;",
  "2012. That was when the lights went out.\n2013. Worse.",
  "3. 2. 1. Go.",
  "3.\n2.\n1.",
  "1. That was all she had.",
  "1) Run\n2) Hide",
  "- Who is there?\n- Nobody.\n— Liar.\n+ one more",
  "* sighs *\n* leaves *",
  "::: sighs :::",
  "#1 fan\n#hashtag\n# of days left: 3",
  ">_< and >:( and -_- and ^_^ or ^_^ and *_* or *_*",
  "¯\\_(ツ)_/¯ and ¯\\_(ツ)_/¯",
  "Get the f***ing door, you d*** fool.",
  "f*ck this sh*t, 2*3*4, 2 * 3 * 4, a 5* hotel",
  "You ***hole, you d*** fool, **** off, ****.",
  "snake_case_name, Mr. B____ of ____shire",
  "don`t and won`t\n```\nfence\n```",
  "[Ana]: hello\n[1]: /note 'title'\n[Ana] waves [1]",
  '[she nods](slowly) [a](/b "a title") ![a](b)',
  "[go](javascript:x()) [go](data:text/html,x) [go](//evil.example) [go](/\\evil.example)",
  "C:\\Users\\ana \\\\server\\share ..\\..\\up \\o/ and\\\nso",
  "He walk[s] to [color=red]it[/color] [b]alone [quote]",
  "a | b\n--- | ---\nc | d",
  "sad :(( then glad :)) and f((x))",
  "Hello~~ bye~~",
  "Zoë 🕯️ 👩‍👩‍👧 记得他 — «не забуду» (c) -- ...",
])("%j comes out as typed", (body) => {
  expect(html(body)).toBe(`<p>${escapeHtml(body).replaceAll("\n", "<br />")}</p>`);
  expect(renderProse(body).text).toBe(body);
});

test.each([
  ["*a* _b_ **c** __d__", "<em>a</em> <em>b</em> <strong>c</strong> <strong>d</strong>"],
  ["***a*** ~~b~~", "<em><strong>a</strong></em> <s>b</s>"],
  ["**a *b***", "<strong>a <em>b</em></strong>"],
  ["***a** b*", "<em><strong>a</strong> b</em>"],
  ["*the d*** fool*", "<em>the d*** fool</em>"],
  ["**Get the f***ing door**", "<strong>Get the f***ing door</strong>"],
  ["“*No*,” *“Wait…”*", "“<em>No</em>,” <em>“Wait…”</em>"],
  ["*I told him *never* to open it.*", "<em>I told him </em>never<em> to open it.</em>"],
  [
    "**Agnes:**Stay down. *Run!*she said",
    "<strong>Agnes:</strong>Stay down. <em>Run!</em>she said",
  ],
  ["我*记得*他", "我<em>记得</em>他"],
  ["[B]Run![/b] un[i]believ[/i]able", "<strong>Run!</strong> un<em>believ</em>able"],
  ["[b]a[u]b[/b]c[/u]", "<strong>a<u>b</u></strong><u>c</u>"],
  ["\\*a\\* \\\\*b*", "*a* \\<em>b</em>"],
  ["before\0 and \ud83d after\u0007\uffff", "before and \ufffd after"],
  ["[a *b*](/games)", link("/games", "a <em>b</em>")],
  ["[write](mailto:a@example.com)", link("mailto:a@example.com", "write")],
  ["(See https://example.com/a_(b)_c.)", `(See ${link("https://example.com/a_(b)_c")}.)`],
  ["*https://example.com*", `<em>${link("https://example.com")}</em>`],
  ['[a](/"onclick="x)', link("/%22onclick=%22x", "a")],
  ["[url=https://example.com]map[/url]", link("https://example.com", "map")],
  ["[img]https://example.com/a.png[/img]", link("https://example.com/a.png")],
  ["![map](https://example.com/a.png)", link("https://example.com/a.png", "map")],
  ["![](https://example.com/a.png)", link("https://example.com/a.png")],
  ["Look![here](/a)", `Look!${link("/a", "here")}`],
])("%j is marked up", (body, expected) => {
  expect(html(body)).toBe(`<p>${expected}</p>`);
});

test.each([
  ["", ""],
  ["First.\r\n\r\nSecond.\r\rThird.", "<p>First.</p><p>Second.</p><p>Third.</p>"],
  ["\tShe *waited*.\n\n    Nobody came.", "<p>She <em>waited</em>.</p><p>Nobody came.</p>"],
  ["The gate closed.\n---\nMorning.", "<p>The gate closed.</p><hr /><p>Morning.</p>"],
  ["Night\n===\n        * * *\n#\n~~~", "<p>Night</p><hr /><hr /><hr /><hr />"],
  ["# One\n## Two #\n###### Six", "<h4>One</h4><h5>Two #</h5><h6>Six</h6>"],
  ["## Low Tide ##\n# Dawn #\n# In C#", "<h5>Low Tide</h5><h4>Dawn</h4><h4>In C#</h4>"],
  ["Bring:\n* rope\n* oil", "<p>Bring:</p><ul><li>rope</li><li>oil</li></ul>"],
  ["1. a\n2. b\n7. c", "<ol><li>a</li><li>b</li></ol><p>7. c</p>"],
  ["> Who?\nMe.", "<blockquote><p>Who?</p></blockquote><p>Me.</p>"],
  [
    '[quote="Ana"]Who?[/quote]Me.',
    '<blockquote><p class="attribution">Ana:</p><p>Who?</p></blockquote><p>Me.</p>',
  ],
  ["[i]One.\n\nTwo.[/i]", "<p><em>One.</em></p><p><em>Two.</em></p>"],
  ["*One.\n\nTwo.*", "<p>*One.</p><p>Two.*</p>"],
  ["::: Drowning\nDeep.\n:::\nAfter.", `${fold("Drowning", "<p>Deep.</p>")}<p>After.</p>`],
  ["::: A\n::: B\nb\n:::\na", fold("A", `${fold("B", "<p>b</p>")}<p>a</p>`)],
  ["[cw=rats]Teeth.[/cw]", fold("Content warning: rats", "<p>Teeth.</p>")],
])("%j is set in blocks", (body, expected) => {
  expect(html(body)).toBe(expected);
});

test("plain text keeps structure and addresses, and gives nothing folded away", () => {
  const body =
    "*Go* [there](/a).\n> Why?\n\n1. a\n2. b\n---\n::: Rats\nsecret\n:::\n" +
    "[spoiler]secret[/spoiler]It was ||*secret* [secret](/secret)||.\n\n||secret\n\nsecret||";
  const { text, html } = renderProse(body);
  expect(text.split("\n\n")).toEqual([
    "Go there (/a).",
    "> Why?",
    "1. a\n2. b",
    "* * *",
    "[Folded: Rats]",
    "[Folded: Spoiler]",
    "It was [Spoiler].",
    "[Spoiler]",
    "[Spoiler]",
  ]);
  expect(html).toContain('<p><span class="spoiler" tabindex="0">secret</span></p>');
});

describe("asides", () => {
  test("keep their brackets", () => {
    expect(html("Go. ((back *soon*))")).toBe(
      '<p>Go. <span class="aside">((back <em>soon</em>))</span></p>',
    );
  });

  test.each([
    ["She ran ((brb)) home ((ok)).", "<p>She ran home.</p>"],
    ["((brb)) She ran. ((see (this)))", "<p>She ran.</p>"],
    ["One.\n((brb))\nTwo.\n((bye))", "<p>One.<br />Two.</p>"],
    ["One.\n\n> ((brb))\n\n((long\n\n---\n\naside))\n\nTwo.", "<p>One.</p><p>Two.</p>"],
    ["A stray (( here.\n\nAnd there))", "<p>A stray (( here.</p><p>And there))</p>"],
    [`((see ![map](picture:${PICTURE})))`, ""],
  ])("leave no trace in the book: %j", (body, expected) => {
    expect(html(body, { asides: false })).toBe(expected);
  });
});

describe("mentions", () => {
  const names = ["Ana", "Ana Lee", "Zoë", "A<b>_*", "zoë"];
  const mentionable = names.map((name, index) => ({ id: String(index), name }));

  test.each([
    ["@ana lee, @ANA and @Ana's", ["1", "0"]],
    ["@Ana Leeds", ["0"]],
    ["*@ZOË*", ["2", "4"]],
    ["@Anabel me@Ana.example \\@Ana https://example.com/@Ana", []],
  ])("%j mentions %j", (body, expected) => {
    expect(renderProse(body, { mentionable }).mentions).toEqual(expected);
  });

  test("a name is text, whatever it holds", () => {
    expect(html("@A<b>_*", { mentionable })).toBe(
      '<p><span class="mention">@A&lt;b&gt;_*</span></p>',
    );
  });
});

test("our own pictures are shown and listed, and a missing one leaves its description", () => {
  const body = `![a "map"](picture:${PICTURE})`;
  expect(renderProse(body)).toEqual({
    html: `<p><img src="/pictures/${PICTURE}" alt="a &quot;map&quot;" /></p>`,
    text: '[Picture: a "map"]',
    covered: "",
    mentions: [],
    pictures: [PICTURE],
  });
  expect(html(body, { picture: () => "a&b.jpg" })).toContain('src="a&amp;b.jpg"');
  expect(html(body, { picture: () => null })).toBe("<p>[Picture: a &quot;map&quot;]</p>");
});

test.each([
  ["> ", ""],
  ["::: fold\n", "\n:::"],
  ["[quote]", "[/quote]"],
  ["[b]", "[/b]"],
])(
  "%j may be nested 20 deep, and past that is refused but still keeps its words",
  (open, close) => {
    const nested = (depth: number) => `${open.repeat(depth)}core${close.repeat(depth)}`;
    expect(proseProblem(nested(20))).toBeNull();
    expect(proseProblem(nested(21))).toMatch(/at most 20 deep/);
    expect(readXhtml(renderProse(nested(3000)).html)).toContain("core");
  },
);
