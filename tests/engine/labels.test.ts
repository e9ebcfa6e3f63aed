import { expect, test } from "vitest";
import { clause, infinitive, quoted, quotedSpeech, sentence } from "@/lib/engine/labels";
import { phraseText, say, spelled } from "@/lib/engine/phrase";

test.each([
  ["Listen at the door.", "listen at the door"],
  ["To find Mara!", "find Mara"],
  ["trying to get out…", "get out"],
  ["SCREAM", "SCREAM"],
  ["Écouter", "écouter"],
  ["reach Washington D.C.", "reach Washington D.C."],
  ["tow the boat", "tow the boat"],
  ["???", "???"],
])("after “to”, %s reads %s", (typed, fitted) => expect(infinitive(typed)).toBe(fitted));

test.each([
  ["They prayed", "They prayed."],
  ["They prayed,", "They prayed."],
  ["They prayed!", "They prayed!"],
  ['They said "Amen."', 'They said "Amen."'],
])("at a sentence's end, %s reads %s", (typed, fitted) => expect(sentence(typed)).toBe(fitted));

test("a clause keeps its capital", () =>
  expect(clause("Under the stairs.")).toBe("Under the stairs"));

test.each([
  ["Medic", "“Medic”"],
  ["Medic.", "“Medic”"],
  ['"North"', "“North”"],
  ['"North".', "“North”"],
  ["“North.”", "“North”"],
  ['The "Safe" House', "“The ‘Safe’ House”"],
  ["Who goes there?", "“Who goes there?”"],
  ["And then...", "“And then...”"],
])("as a title, %s reads %s", (typed, fitted) => expect(quoted(typed)).toBe(fitted));

test.each([
  ["She kept bees.", "“She kept bees.”"],
  ["“She kept bees.”", "“She kept bees.”"],
  ["“She kept bees.", "“She kept bees.”"],
  ["Every one of them.”", "“Every one of them.”"],
  ["« Pourquoi ? »", "“Pourquoi ?”"],
  ['"Run," she said. "Now."', "“‘Run,’ she said. ‘Now.’”"],
])("as speech, %s reads %s", (typed, fitted) => expect(quotedSpeech(typed)).toBe(fitted));

test("a name that ends in a stop takes no second one", () => {
  const names = { seats: {}, characters: { sam: "Sam Jr." } };
  const phrase = say`They remember ${{ character: "sam" }}.`;
  expect(phraseText(phrase, names)).toBe("They remember Sam Jr.");
  expect(spelled(phrase, names)).toEqual(["They remember Sam Jr."]);
});
