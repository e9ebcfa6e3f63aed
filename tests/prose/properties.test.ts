import fc from "fast-check";
import { expect, test } from "vitest";
import { proseFromHtml } from "@/lib/prose/from-html";
import { renderProse } from "@/lib/prose/render";
import { escapeHtml, escapeProse } from "@/lib/prose/text";
import { readXhtml } from "./xml";

const RUNS = { seed: 2012, numRuns: 1500 };
const SYNTAX = [
  ..."* ** *** _ __ ~~ ~ || | (( )) ( ) [ ] ]( ![ ]: ! ` ``` \\ \\\\ \" ' < > & &amp; &#0;".split(
    " ",
  ),
  ..."# - --- = === + 1. 2. 2012. : ::: • — ¯ @ @Ana <b> <!-- --> <script> javascript:".split(" "),
  ..."[b] [/b] [i] [/i] [quote] [/quote] [spoiler] [/spoiler] [cw= [/cw] [url= [/url]".split(" "),
  ..."https://example.com/ ](/ ](picture:0b5c7a52-1f3e-4c0a-9d55-2a7e8b6f4c11)".split(" "),
  ...[" ", " ", " ", "\t", "    ", "\n", "\n", "\n\n", "\r\n", "\n> ", "\n* ", "\n# ", "\n::: "],
  ...">! !< <spoiler> </spoiler> <cw".split(" "),
  ..."＠ ＠Ana （（ ）） ｜｜ ［spoiler］ ：：： [tw: [/ ש".split(" "),
  ...["\n1. ", "\n2. ", "\0", "\ud83d", "\uffff", "\u2028", "🕯️", "记"],
];
const WORD = "<word>";

const piece = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...SYNTAX) },
  { weight: 3, arbitrary: fc.constant(WORD) },
  { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 2 }) },
);
// Every word is different, so that one copy can't stand in for another that was lost.
const typed = fc
  .array(piece, { maxLength: 40, size: "max" })
  .map((pieces) => pieces.map((text, at) => (text === WORD ? `w${at}q` : text)).join(""));

const wordsOf = (text: string) => text.match(/w\d+q/g) ?? [];
const visible = (text: string) =>
  text.replace(/\p{Surrogate}/gu, "\ufffd").replace(/[\s\p{Control}\ufffe\uffff]/gu, "");
const mentionable = [{ id: "ana", name: "Ana" }];

test("every typed word survives, in well-formed XHTML that holds only our own markup", () => {
  let words = 0;
  const property = fc.property(typed, (body) => {
    const { html, text } = renderProse(body, { mentionable });
    expect(wordsOf(readXhtml(html, { attributes: true }))).toEqual(
      expect.arrayContaining(wordsOf(body)),
    );
    if (!/class="(?:fold|spoiler)"/.test(html))
      expect(wordsOf(text).sort()).toEqual(wordsOf(body).sort());
    expect(readXhtml(renderProse(body, { asides: false }).html).length).toBeLessThanOrEqual(
      readXhtml(html).length,
    );
    if (!html.includes('class="aside"'))
      expect(renderProse(body, { mentionable, asides: false }).html).toBe(html);
    words += wordsOf(body).length;
  });
  fc.assert(property, RUNS);
  expect(words).toBeGreaterThan(RUNS.numRuns);
});

test("escaped text shows character for character, and is never marked up", () => {
  const property = fc.property(typed, (text) => {
    const { html } = renderProse(escapeProse(text), { mentionable });
    expect(visible(readXhtml(html))).toBe(visible(text));
    expect(html).not.toMatch(/<(?!\/?(?:p|a|br)\b|span dir=|\/span)/);
  });
  fc.assert(property, RUNS);
});

test("a paste keeps each character, and each word's emphasis", () => {
  const text = fc.array(fc.constantFrom(...'ab  .,"*_\\[]~|#>-记'), { maxLength: 4 });
  const span = fc.record({ tag: fc.constantFrom("span", "em", "strong"), text });
  const compared = new Set<string>();
  const property = fc.property(fc.array(span, { maxLength: 6 }), (spans) => {
    // Two bars are a typed spoiler, which from-html.test.ts follows.
    fc.pre(!/\|\|/.test(spans.flatMap(({ text }) => text).join("")));
    const tagged = spans.map(({ tag, text }) => `<${tag}>${escapeHtml(text.join(""))}</${tag}>`);
    const pasted = `<p>x ${tagged.join("")}</p>`;
    const { html } = renderProse(proseFromHtml(pasted));
    for (const tag of ["p", "em", "strong"]) {
      const inside = (source: string) =>
        visible(source.match(new RegExp(`<${tag}>.*?</${tag}>`, "g"))?.join("") ?? "").replace(
          /<.*?>/g,
          "",
        );
      expect(inside(html)).toBe(inside(pasted));
      if (inside(pasted) !== "") compared.add(tag);
    }
  });
  fc.assert(property, RUNS);
  expect(compared).toEqual(new Set(["p", "em", "strong"]));
});

test.each([
  "*a ",
  "[a](",
  "[",
  "((a ",
  "> ",
  "::: a\n",
  "[quote]",
  "\\",
  "@",
  "http://a)",
  "a\n",
  "[cw]",
  "a[/cw]",
  "a>!",
  "<cw ",
  "||a\n\n",
  "@A\u0301",
])("a post of nothing but %j keeps its last word", (unit) => {
  const { html } = renderProse(`${unit.repeat(50_000 / unit.length)} end`, { mentionable });
  expect(readXhtml(html).trimEnd().slice(-3)).toBe("end");
});
