import { expect, test } from "vitest";
import { followEdit, targetOf, toggled } from "@/components/awards/marks";
import { suggestedFor, toAnswer } from "@/components/awards/verdicts";
import type { PendingClaim } from "@/lib/awards/queue";

/** Presses the Mark button. Square brackets show the selection, and `[]` the caret. */
function press(shown: string, marks: string[] = []) {
  const text = shown.replace(/[[\]]/g, "");
  const target = targetOf(text, marks, [shown.indexOf("["), shown.indexOf("]") - 1]);
  return target && toggled(text, marks, target);
}

test.each([
  ["It rained. Dr. Okafor kept bees.[]", [], ["Dr. Okafor kept bees."]],
  ['"Ru[]n!" she said. We ran.', [], ['"Run!" she said.']],
  ["« Pourquoi ? » dit-elle.[]", [], ["« Pourquoi ? » dit-elle."]],
  ["She ke[pt bees. And go]ats, too.", [], ["kept bees. And goats"]],
  ["She[ kept ]bees.", [], ["kept"]],
  ["彼女は[蜂]を飼った。", [], ["蜂"]],
  ["She ke[]pt bees.", ["kept"], []],
  ["[She kept] bees. Goats.", ["kept bees", "Goats."], ["Goats.", "She kept"]],
  ["I [kept bees]. She kept bees too.", [], ["kept bees"]],
  ["I kept bees. She [kept bees] too.", [], ["She kept bees"]],
  ["I kept bees. She [kept bees] too.", ["kept bees"], ["kept bees", "She kept bees"]],
  ["She sang once. [She sang] at dawn.", [], ["She sang at"]],
  ["Run. Hide. Run.[]", [], ["Hide. Run."]],
  ["[]", [], null],
  ["She [...] went.", [], null],
])("Mark on %s, with %j marked, leaves %j", (shown, marks, after) => {
  expect(press(shown, marks)).toEqual(after);
});

test.each([
  ["Well. She kept bees. Yes.", ["kept bees"]],
  ["She kept nine bees. Yes.", ["kept nine bees"]],
  ["She kept. Yes.", ["kept"]],
  ["She kept beeswax. Yes.", ["kept bees"]],
  ["I kept bees. She kept bees. Yes.", ["She kept bees"]],
  ["She. Yes.", []],
])("a mark follows an edit to %s", (after, marks) => {
  expect(followEdit("She kept bees. Yes.", after, ["kept bees"])).toEqual(marks);
});

test("the GM's answer pays only sound claims, and only while nobody objects", () => {
  const claim = (id: string, more: Partial<PendingClaim>) =>
    ({ id, points: 1, quote: "bees", objection: null, contested: false, ...more }) as PendingClaim;
  const claims = [
    claim("sound", {}),
    claim("disputed", { objection: "Never." }),
    claim("hidden", { quote: "" }),
    claim("unmarked", { quote: null, points: 0 }),
    claim("paid", { objection: "Never.", contested: true }),
  ];
  expect(toAnswer(claims.map(suggestedFor))).toEqual({
    verdicts: [
      { claimId: "sound", points: 1, ifUndisputed: true },
      { claimId: "disputed", points: 0, ifUndisputed: false },
      { claimId: "hidden", points: 0, ifUndisputed: false },
      { claimId: "unmarked", points: 0, ifUndisputed: false },
    ],
    rulings: [{ claimId: "paid", stands: true }],
  });
});
