import fc from "fast-check";
import { expect, test } from "vitest";
import { renderProse } from "@/lib/prose/render";
import { SLIPS } from "./slips";
import { readXhtml } from "./xml";

test.each(SLIPS)("%j hides its secret, and loses none of it", (body) => {
  const { html, text, covered } = renderProse(body);
  expect(html).toMatch(/class="(fold|spoiler)"/);
  expect(text).not.toContain("secret");
  expect(covered).toContain("secret");
  expect(readXhtml(html)).toContain("secret");
});

test.each([
  ["Seen. [spoiler]Hidden.", "Seen.\n\n[Folded: Spoiler]"],
  ["[cw: rats]Hidden.[/cw]Seen.", "[Folded: Content warning: rats]\n\nSeen."],
  ["[spoiler]Hidden.[/spoiler][/spoiler] Seen.", "[Folded: Spoiler]\n\nSeen."],
  ["[quote][spoiler]Hidden.[/quote]Seen.", "> [Folded: Spoiler]\n\nSeen."],
  [":::\nHidden.\n:::\nSeen.", "[Folded: Spoiler]\n\nSeen."],
  ["Seen ||hidden\n\nSeen.", "Seen [Spoiler]\n\nSeen."],
  ["[spoilers](https://example.com)", "spoilers (https://example.com)"],
  ["Seen >!hidden!< seen.", "Seen [Spoiler] seen."],
  ["<cw: rats>Hidden.</cw>Seen.", "[Folded: Content warning: rats]\n\nSeen."],
  ["<gasp>! Run! <twirls>", "<gasp>! Run! <twirls>"],
  ["Run!<grins> Bye!<3", "Run!<grins> Bye!<3"],
  ["\\<spoiler> and >\\!this\\!< stay.", "<spoiler> and >!this!< stay."],
  ["[twice] he knocked, [cwm] and all.", "[twice] he knocked, [cwm] and all."],
  ["\\[spoiler] and \\|\\| stay.", "[spoiler] and || stay."],
])("%j hides no more than it must", (body, text) => {
  expect(renderProse(body).text).toBe(text);
});

test("stars round a tag go inside it", () => {
  expect(renderProse("*[spoiler]He never left.[/spoiler]*").html).toBe(
    '<details class="fold"><summary>Spoiler</summary>\n<p><em>He never left.</em></p></details>',
  );
});

test("a cover with any one character of its syntax left out still hides", () => {
  const covers = [
    ["[spoiler]", "[/spoiler]"],
    ["[cw=rats]", "[/cw]"],
    ["||", "||"],
    ["<spoiler>", "</spoiler>"],
    [">!", "!<"],
  ];
  const around = fc.constantFrom("", "She waits. ", "She waits.\n\n", "*Cold.* ", "> Who?\n");
  const property = fc.property(around, fc.constantFrom(...covers), fc.nat(), (lead, tags, n) => {
    const syntax = [...tags.join("\0")];
    const at = n % syntax.length;
    fc.pre(syntax[at] !== "\0");
    const cover = syntax.toSpliced(at, 1).join("").replace("\0", "the secret");
    expect(renderProse(`${lead}${cover} She goes.`).text).not.toContain("secret");
  });
  fc.assert(property, { seed: 2012, numRuns: 400 });
});
