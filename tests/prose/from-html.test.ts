import fc from "fast-check";
import { expect, test } from "vitest";
import { proseFromHtml } from "@/lib/prose/from-html";
import { renderProse } from "@/lib/prose/render";
import { escapeHtml } from "@/lib/prose/text";
import { SLIPS } from "./slips";

test.each([
  [
    "a wrapping bold tag of normal weight is not bold",
    '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p>' +
      '<span style="font-weight:400">She </span><span style="font-weight:700">ran</span>' +
      '<span style="font-style:italic"> home </span>fast.</p><br><p>Then rain.</p></b>',
    "She **ran** *home* fast.\n\nThen rain.",
  ],
  [
    "a word processor's head, comments and wrapped source lines",
    "<html><head><title>Doc</title><style>p{}</style></head><body><!--[if gte mso 9]><xml>x</xml>" +
      "<![endif]--><p class=MsoNormal>One\r\nline<b style='mso-bidi-font-weight:normal'>&nbsp;here" +
      "</b><o:p></o:p></p><p>&nbsp;</p><p>Two &amp; <i>three</i></p></body></html>",
    "One line **here**\n\nTwo & *three*",
  ],
  [
    "a mail's lines and blank lines",
    "<div>One</div><div>Two<br></div><div><br></div><div>Three<br>Four</div>",
    "One\nTwo\n\nThree\nFour",
  ],
  [
    "nested quotes",
    "Yes.<blockquote><p>A</p><blockquote>B<br>C</blockquote></blockquote>No.",
    "Yes.\n\n> A\n>\n> > B\n> > C\n\nNo.",
  ],
  ["emphasis inside a word", "un<i>believ</i>able", "un[i]believ[/i]able"],
  ["emphasis split over elements", "<i>one</i> <em>two</em>", "*one two*"],
  ["both kinds at once", "<b><i>now</i></b>", "[b][i]now[/i][/b]"],
  ["emphasis over a line break", "<i>one<br>two</i>", "*one*\n*two*"],
  ["upright inside italics", '<i>a <span style="font-style: normal">b</span> c</i>', "*a* b *c*"],
  [
    "a table is only its words, and so is a link that leads nowhere",
    '<h1>Title</h1><ul><li>a<li>b</ul><table><tr><td>c<td><a href="/x"><u>d</u></a></table>',
    "# Title\n\n• a\n• b\n\nc [u]d[/u]",
  ],
  [
    "what can't be seen is dropped",
    'a<script>x()</script><div style="display: none">preview<br></div><img src="x" alt="y">b',
    "ab",
  ],
  ["preformatted lines", "<pre>one\ntwo</pre>", "one\ntwo"],
  ["stars stay stars", "<p>*not* [b]markup</p>", "\\*not\\* \\[b\\]markup"],
  [
    "a typed scene break, aside, mention or dash still works",
    "<p><b>* * *</b></p><p>- Go, @Ana. ((brb))</p>",
    "* * *\n\n- Go, @Ana. ((brb))",
  ],
  ["nothing", "<p> </p>", ""],
])("%s", (_name, html, prose) => {
  expect(proseFromHtml(html)).toBe(prose);
});

test("quotes stop deepening at the limit", () => {
  expect(proseFromHtml(`${"<blockquote>".repeat(5000)}deep`)).toBe(`${"> ".repeat(20)}deep`);
});

const wordItem = (marker: string, text: string) =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:l0 level1 lfo1'><![if !supportLists]><span style='font-family:Symbol'><span\nstyle='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;\n</span></span></span><![endif]>${text}<o:p></o:p></p>\n\n`;
const docsSpan = (text: string, style = "") =>
  `<span style="font-size:11pt;font-weight:400;text-decoration:none;white-space:pre;white-space:pre-wrap;${style}">${text}</span>`;
const docsItem = (type: string, text: string) =>
  `<li dir="ltr" style="list-style-type:${type};white-space:pre;" aria-level="1"><p dir="ltr" role="presentation">${docsSpan(text)}</p></li>`;

test.each([
  [
    "Word",
    `<p class=MsoTitle>Low Tide<o:p></o:p></p><h2>The pier</h2><p class=MsoNormal>He is <s>alive</s> <u>gone</u>, says <span class=MsoHyperlink><a href="https://maps.example/pier">the map</a></span>.</p>${wordItem("1.", "No lights.")}${wordItem("2.", "No names.")}<p class=MsoNormal>Bring:</p>${wordItem("·", "Rope")}${wordItem("o", "Salt")}`,
  ],
  [
    "Google Docs",
    `<b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr">${docsSpan("Low Tide", "font-size:26pt")}</p><h2 dir="ltr">${docsSpan("The pier", "font-size:16pt")}</h2><p dir="ltr">${docsSpan("He is ")}${docsSpan("alive", "text-decoration:line-through")}${docsSpan(" ")}${docsSpan("gone", "text-decoration:underline")}${docsSpan(", says ")}<a href="https://www.google.com/url?q=https://maps.example/pier&amp;sa=D" style="text-decoration:none;">${docsSpan("the map", "text-decoration:underline")}</a>${docsSpan(".")}</p><ol>${docsItem("decimal", "No lights.")}${docsItem("decimal", "No names.")}</ol><p>${docsSpan("Bring:")}</p><ul>${docsItem("disc", "Rope")}<ul>${docsItem("circle", "Salt")}</ul></ul></b>`,
  ],
  [
    "LibreOffice",
    `<style type="text/css">h1.western { font-size: 18pt; font-weight: bold }\na:link { text-decoration: underline }</style><h1 class="western">Low Tide</h1>\n<h2 class="western">The pier</h2>\n<p>He is <strike>alive</strike> <u>gone</u>, says\n<a href="https://maps.example/pier">the map</a>.</p>\n<ol>\n\t<li><p>No lights.</p></li>\n\t<li><p>No names.</p></li>\n</ol>\n<p>Bring:</p>\n<ul>\n\t<li><p>Rope</p>\n\t<ul>\n\t\t<li><p>Salt</p></li>\n\t</ul></li>\n</ul>`,
  ],
  [
    "Pages",
    `<head><meta name="Generator" content="Cocoa HTML Writer"><style type="text/css">\np.p1 {margin: 0.0px; font: 30.0px 'Helvetica Neue'}\np.p2 {font: 18.0px 'Helvetica Neue'}\np.p3 {font: 11.0px 'Helvetica Neue'}\nli.li3 {font: 11.0px 'Helvetica Neue'}\nspan.s1 {text-decoration: line-through}\nspan.s2 {text-decoration: underline}\n</style></head><p class="p1"><b>Low Tide</b></p>\n<p class="p2"><b>The pier</b></p>\n<p class="p3">He is <span class="s1">alive</span> <span class="s2">gone</span>, says <a href="https://maps.example/pier"><span class="s2">the map</span></a>.</p>\n<ol class="ol1">\n<li class="li3">No lights.</li>\n<li class="li3">No names.</li>\n</ol>\n<p class="p3">Bring:</p>\n<ul class="ul1">\n<li class="li3">Rope</li>\n<li class="li3">Salt</li>\n</ul>`,
  ],
])("%s keeps its headings, lists, strikes, underlines and links", (_program, html) => {
  expect(proseFromHtml(html)).toBe(
    "# Low Tide\n\n## The pier\n\nHe is ~~alive~~ [u]gone[/u], says [the map](https://maps.example/pier).\n\n1. No lights.\n2. No names.\n\nBring:\n\n• Rope\n• Salt",
  );
});

test.each([
  [
    'She grins <img alt="😈" src="x"><img alt="🇵🇹" src="x"><img alt="12" src="x">.',
    "She grins 😈🇵🇹.",
  ],
  ['<a href="https://a.example/">https://a.example</a>', "https://a.example"],
  ['<a href="mailto:tom@a.example">tom@a.example</a>', "tom@a.example"],
  ['<a href="javascript:x()">Go</a> <a href="#_ftn1">1</a>', "Go 1"],
  [
    '<a href="https://a.example/x (y)|z"><b>[old]</b></a>',
    "**[\\[old\\]](https://a.example/x%20%28y%29%7Cz)**",
  ],
  [
    '<a href="https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.example%2Fb&amp;data=ana%40mail.example">map</a>',
    "[map](https://a.example/b)",
  ],
  ['<ol start="3"><li>#c<li></li><li>e</ol><ol type="a"><li>x</ol>', "3. #c\n5. e\n\na. x"],
  ["un<s>dead</s> <b><s>cold</s></b>", "un[s]dead[/s] [b][s]cold[/s][/b]"],
  ['<div style="font-size:24px">I shout</div>', "I shout"],
  ["She reads <b>|</b>|the <i>key</i>|<b>| aloud</b>", "She reads ||the [i]key[/i]|| **aloud**"],
])("%s", (html, prose) => {
  expect(proseFromHtml(html)).toBe(prose);
});

function expectCovered(html: string): void {
  const { text, covered } = renderProse(proseFromHtml(html));
  expect(text, html).not.toContain("secret");
  expect(covered, html).toContain("secret");
}

test.each(SLIPS)("%j still hides, however it is formatted and split", (typed) => {
  const tag = fc.constantFrom("span", "b", "i", "s", "u", 'a href="https://a.example"');
  const block = fc.constantFrom("div", "p", "li", "h2");
  const cuts = fc.infiniteStream(fc.tuple(fc.integer({ min: 1, max: 9 }), tag));
  const property = fc.property(block, cuts, (block, cuts) => {
    const lines = typed.split("\n").map((line) => {
      // The word itself stays in one piece, so that it can be looked for.
      const parts: string[] = line.match(/secret|./g) ?? [];
      let html = "";
      while (parts.length > 0) {
        const [length, tag] = cuts.next().value as [number, string];
        html += `<${tag}>${escapeHtml(parts.splice(0, length).join(""))}</${tag.split(" ")[0]}>`;
      }
      return `<${block}>${html || "<br>"}</${block}>`;
    });
    expectCovered(lines.join(""));
  });
  expectCovered(escapeHtml(typed).replaceAll("\n", "<br>"));
  fc.assert(property, { seed: 2012, numRuns: 25 });
});

test.each([
  ...SLIPS,
  "::: Rats\nOne.\n\\:::\nThe secret.\n:::",
  "[spoiler]One \\[/spoiler] and the secret.[/spoiler]",
  "||One \\|\\| and *the* [secret](https://a.example)||",
  "::: Of ||the secret||\nOne.\n:::",
  "* ||One||\n* ||The secret||",
])("%j, copied from a page of Vigil's, is still covered", (body) => {
  expectCovered(renderProse(body).html);
});

test("a copied fold keeps its label and its end", () => {
  const body = "Seen ||a *b*||.\n\n::: Content warning: rats\n\nHidden.\n:::\n\nSeen.";
  expect(proseFromHtml(renderProse(body).html)).toBe(body);
  expect(proseFromHtml("<details><p>Hidden.</p></details>")).toBe("::: Spoiler\n\nHidden.\n:::");
});

test("elements nested past any real depth lose their style, and no words", () => {
  const nested = (depth: number) =>
    `${"<span>".repeat(depth)}<b>Deep</b> down.${"</span>".repeat(depth)}<p><i>Out.</i></p>`;
  expect(proseFromHtml(nested(900))).toBe("**Deep** down.\n\n*Out.*");
  expect(proseFromHtml(nested(5000))).toBe("Deep down.\n\n*Out.*");
});
