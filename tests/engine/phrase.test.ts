import { expect, test } from "vitest";
import { count, listOf, phraseText, say } from "@/lib/engine/phrase";

const names = { seats: { s1: "Ana" }, characters: { c1: "Wren" } };
const king = { piece: { code: "K♥", spoken: "king of hearts" } };

test("a phrase joins its text, keeps its references, and splices nested phrases", () => {
  expect(say`${{ character: "c1" }} pays ${0} for ${say`the ${king}`}${""}.`).toEqual([
    { character: "c1" },
    " pays 0 for the ",
    king,
    ".",
  ]);
});

test("names are filled in on reading, and an erased one is Someone", () => {
  const phrase = say`${{ seat: "s1" }}, as ${{ character: "c1" }}, plays ${king}.`;
  expect(phraseText(phrase, names)).toBe("Ana, as Wren, plays K♥.");
  expect(phraseText(phrase, { seats: {}, characters: {} })).toBe("Someone, as Someone, plays K♥.");
});

test.each([
  [[], ""],
  [["Ana"], "Ana"],
  [["Ana", "Bo"], "Ana or Bo"],
  [["Ana", "Bo", "Cy"], "Ana, Bo or Cy"],
])("%j is listed as %j", (items, expected) => {
  expect(phraseText(listOf(items, "or"), names)).toBe(expected);
});

test("counts agree with their nouns", () => {
  expect([count(0, "card"), count(1, "card"), count(2, "die", "dice")]).toEqual([
    "0 cards",
    "1 card",
    "2 dice",
  ]);
});
