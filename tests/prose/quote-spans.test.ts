import fc from "fast-check";
import { expect, test } from "vitest";
import { rewriteQuotes } from "@/lib/prose/quote-spans";
import { renderProse } from "@/lib/prose/render";

test.each([
  ["a [quote=Bo #3f9a1c2e]b[/quote] c", "a ‹Bo|3f9a1c2e|b› c"],
  ["[quote=Bo]a[QUOTE]b[/quote][/quote]", "‹Bo||a‹||b››"],
  ["a\n> b\n> c\nd\n\n> e\n> > f", "a\n‹||> b\n> c›\nd\n\n‹||> e›\n‹||> > f›"],
  ["[spoiler]> a[/spoiler] b", "[spoiler]‹||> a›[/spoiler] b"],
  ["[quote=Bo]a\nb\n\nc", "‹Bo||a\nb›\n\nc"],
  [String.raw`>_< [quote] \[quote=Bo]a`, String.raw`>_< [quote] \[quote=Bo]a`],
])("the quotes of %j are found", (body, marked) => {
  expect(rewriteQuotes(body, ({ speaker, ref }, words) => `‹${speaker}|${ref}|${words}›`)).toBe(
    marked,
  );
});

test("whatever is rendered as a quote is found as one, and the rest is left as typed", () => {
  const pieces = ["[quote]", "[quote=A]", "[/quote]", "[spoiler]", "[/spoiler]", "\n::: B\n"];
  const piece = fc.constantFrom(...pieces, "> ", ">", "\n", "\r\n", "\n\n", " ", "word ");
  let quoting = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14, size: "max" }), (parts) => {
      const body = parts.join("");
      const isQuoted = (text: string) =>
        /<blockquote>(?:(?!<\/blockquote>)[^])*word/.test(renderProse(text).html);
      if (isQuoted(body)) quoting++;
      expect(rewriteQuotes(body, () => null)).toBe(body);
      expect(isQuoted(rewriteQuotes(body, () => "[quote]gone[/quote]"))).toBe(false);
    }),
    { seed: 12, numRuns: 1500 },
  );
  expect(quoting).toBeGreaterThan(30);
});
