import { expect, test } from "vitest";
import { phraseText } from "@/lib/engine/phrase";
import { ANYONE, fillIn, partiesOf } from "@/lib/rulesets/monsterhearts/core/wording";
import { mhTable } from "./table";

test("what people type fits into the timeline's sentences, with one stop and one pair of marks", () => {
  const table = mhTable().withCondition("bo", "“two-faced”").withStrings("ana", "bo", 1);
  table.send("mc", "edit-town", { add: "The weir." });
  table.send("mc", "set-menace", { menace: null, name: '"The Founders."' });
  const hold = { by: "ana", on: "bo" };
  table.send("ana", "spend-string", { hold, use: "offer", favour: "the key" });
  table.roll("cy", "shut-down", 4, "bo", { condition: "“two-faced”", how: "I tell everyone." });
  const told = table.timeline("mc").split("\n");
  expect(told).toEqual(
    expect.arrayContaining([
      "bo gets the Condition “two-faced”.",
      "New in town: The weir.",
      "On your desk: the Menace “The Founders”.",
      "ana wants something of bo: the key.",
      "cy uses “two-faced”: I tell everyone.",
      "cy rolls 2 + 2, cold +0, “two-faced” +1: 5.",
    ]),
  );
});

test("a Skin's braces become names whatever their case, and other braces stay", () => {
  const text = "{Them} sees {YOU}. {You} and { them } see {it}.";
  const names = { seats: {}, characters: { a: "de Vries", b: "Teo" } };
  expect(phraseText(fillIn(text, partiesOf("a", ["b"])), names)).toBe(
    "Teo sees de Vries. de Vries and Teo see {it}.",
  );
  expect(fillIn("{Them} fears {you}.", ANYONE)).toEqual(["The other fears your character."]);
});
