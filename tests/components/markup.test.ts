import { expect, test } from "vitest";
import { lengthNote, lengthProblem } from "@/components/composer/length";
import * as markup from "@/components/composer/markup";
import { suggest } from "@/components/composer/mentions";
import { quoted } from "@/components/timeline/quoting";
import { renderProse } from "@/lib/prose/render";

/** Applies a toolbar button to a text whose selection is written ‹like this›. */
function press(tool: markup.Markup, marked: string) {
  const text = marked.replace(/[‹›]/g, "");
  const edit = tool({ text, start: marked.indexOf("‹"), end: marked.indexOf("›") - 1 });
  const [before, selected, after] = edit.parts;
  return `${text.slice(0, edit.start)}${before}‹${selected}›${after}${text.slice(edit.end)}`;
}

test.each([
  ["bold", "a ‹dark ›night", "a **‹dark›** night", "<strong>dark</strong>"],
  ["bold", "a **‹dark›** night", "a ‹dark› night", "a dark night"],
  ["italic", "a **‹dark›** night", "a ***‹dark›*** night", "<em>"],
  ["italic", "a ***‹dark›*** night", "a **‹dark›** night", "a <strong>dark</strong>"],
  ["italic", "un‹believ›able", "un[i]‹believ›[/i]able", "un<em>believ</em>able"],
  ["italic", "‹one\n\ntwo›", "[i]‹one\n\ntwo›[/i]", "<p><em>two</em></p>"],
  ["aside", "Run. ‹brb›", "Run. ((‹brb›))", 'class="aside"'],
  ["spoiler", "It was ‹Ilse›.", "It was ||‹Ilse›||.", 'class="spoiler"'],
  ["spoiler", "‹a\n\nb›", "[spoiler]‹a\n\nb›[/spoiler]", "<summary>Spoiler</summary>"],
  ["sceneBreak", "Dusk.‹›", "Dusk.\n\n* * *\n\n‹›", "<hr />"],
  ["quote", "a\nb‹c\nd›e\nf", "a\n> bc\n> de‹›\nf", "<blockquote>"],
  ["quote", "> a‹›", "a‹›", "<p>a</p>"],
  [
    "contentWarning",
    "Rats.‹›",
    "[cw=‹what it holds›]\nRats.\n[/cw]\n\n",
    "<summary>Content warning: what it holds</summary>\n<p>Rats.</p>",
  ],
] as const)("%s turns %j into %j", (tool, before, after, html) => {
  expect(press(markup[tool], before)).toBe(after);
  expect(renderProse(after.replace(/[‹›]/g, "")).html).toContain(html);
});

test("a quote of a folded passage stays folded, and ends where it should", () => {
  const post = { id: "3f9a1c2e-0000-4000-8000-000000000000", speaker: "[Mara]" };
  const { text } = renderProse(`${quoted(post, "Look.\n\n::: Rats\nThey swarm.")}No.`);
  expect(text).toBe("> Mara:\n> Look.\n> \n> [Folded: Rats]\n\nNo.");
});

test.each([
  ["Hello @", ["Ana Lee", "Anatole", "Bo"]],
  ["@an", ["Ana Lee", "Anatole"]],
  ["@ana l", ["Ana Lee"]],
  ["(@lee", ["Ana Lee"]],
  ["@Bo", undefined],
  ["@Bo and", undefined],
  ["bo@an", undefined],
])("after %j the names on offer are %j", (typed, names) => {
  const people = ["Ana Lee", "Anatole", "Bo", "Bo"].map((name) => ({ id: name, name }));
  expect(suggest(typed, people)?.names).toEqual(names);
});

test("the box counts near the server's limit, and objects only past it", () => {
  expect(lengthNote("a".repeat(40_000))).toBe("");
  expect(lengthNote("a".repeat(49_000))).toBe("49,000 of 50,000 characters");
  expect(lengthProblem("a".repeat(50_000))).toBe("");
  expect(lengthProblem("a".repeat(50_002))).toMatch(/at most 50,000 .* 2 over/);
});
