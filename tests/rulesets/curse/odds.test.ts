import { expect, test } from "vitest";
import { percent } from "@/lib/rulesets/curse/removal/chances";
import type { Odds } from "@/lib/rulesets/curse/view";
import { curseTable } from "./support/table";

const known: Record<string, string[]> = {};

/** Every order in which these suits can lie; each is as likely as any other. */
function orders(suits: string): string[] {
  if (suits.length <= 1) return [suits];
  return (known[suits] ??= [...new Set(suits)].flatMap((top) =>
    orders(suits.replace(top, "")).map((rest) => top + rest),
  ));
}

/** Deals every order out card by card, as at the table, and counts what one player holds. */
function bruteForce(suits: string, scopes: number[], player: number) {
  const hands = orders(suits).map((order) => {
    const deck = [...order];
    const dealt = scopes.map(() => "");
    for (let round = 0; round <= 5; round++)
      scopes.forEach((extra, at) => round <= extra && (dealt[at] += deck.shift() ?? ""));
    return dealt[player]!;
  });
  const chance = (wanted: RegExp) =>
    hands.filter((hand) => wanted.test(hand)).length / hands.length;
  return [hands[0]!.length, ...[/♠/, /♥/, /♦/, /♣/, /[♠♥]/, /[♠♦]/].map(chance)];
}

function expectOdds(odds: Odds | null, expected: number[]) {
  const { draws, of, stay, succeed } = odds!;
  const actual = [
    draws,
    of["succeed-stay"],
    of["fail-stay"],
    of["succeed-leave"],
    of["fail-leave"],
    stay,
    succeed,
  ];
  actual.forEach((value, index) => expect(value).toBeCloseTo(expected[index]!, 12));
}

function spending(scopes: number[]) {
  const table = curseTable()
    .withPool(1)
    .withDiscards("9♠ 9♥ 9♦")
    .withMemory("ana", 9)
    .withMemory("bo", 9);
  table
    .withScopes("ana", ..."abcde")
    .withScopes("bo", ..."abcde")
    .removal("ana bo")
    .toDeck();
  table.give("ana", "J♠ J♥", { scopes: [..."abcde".slice(0, scopes[0])] });
  return table.give("bo", "Q♠ Q♦", { scopes: [..."abcde".slice(0, scopes[1])] });
}

function prospects(table: ReturnType<typeof spending>, seat: string | null) {
  const { step } = table.view(seat).removal!;
  if (step.name !== "spend") throw new Error("The spending is over.");
  return step;
}

test.each([
  [0, 0],
  [1, 2],
  [5, 3],
])(
  "[removal.draw] with %i and %i Scopes, the odds and each spend's match every possible shuffle",
  (...scopes) => {
    const table = spending(scopes);
    const suits = "♠♠♠♥♥♦♦♣";
    ["ana", "bo"].forEach((seat, player) => {
      const { now, spends } = prospects(table, seat).odds!;
      expectOdds(now, bruteForce(suits, scopes, player));
      expect(spends.map(({ suit }) => suit).sort()).toEqual([..."♠♣♥♦"]);
      for (const { suit, added, removed } of spends) {
        // Bo's three draws need all three Leave cards in the deck.
        if (scopes[1] === 2 && "♦♣".includes(suit)) expect(removed).toBeNull();
        else expectOdds(removed, bruteForce(suits.replace(suit, ""), scopes, player));
        if (suit === "♣") expect(added).toBeNull();
        else expectOdds(added, bruteForce(suits + suit, scopes, player));
      }
    });
  },
);

test("[removal.always-risk] no odds are shown for a removal that isn't allowed", () => {
  const table = spending([0, 0])
    .pass("gm")
    .do("ana", "remove-cards", { cards: ["A♦", "Q♦"] });
  const { odds } = prospects(table, "ana");
  expect(odds!.spends.map(({ suit, removed }) => `${suit}${removed ? "" : " no"}`)).toEqual([
    "♦ no",
    "♣ no",
    "♠",
    "♥",
  ]);
  expect(odds!.now.stay).toBeCloseTo(5 / 6, 12);
});

test("the GM and spectators see everyone's odds, and have none of their own", () => {
  const table = spending([1, 0]);
  expect(prospects(table, null)).toMatchObject({
    odds: null,
    prospects: [{ seat: "ana" }, { seat: "bo" }],
  });
});

test("a percentage never rounds a risk away", () => {
  expect([0, 0.001, 0.625, 0.999, 1].map(percent)).toEqual(["0%", "1%", "63%", "99%", "100%"]);
});
