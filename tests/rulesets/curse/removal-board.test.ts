import { expect, test } from "vitest";
import { endings } from "@/lib/rulesets/curse/removal/chances";
import { curseTable, type CurseTable } from "./support/table";

function suggestions(table: CurseTable, seat: string) {
  return table.offers(seat).flatMap(({ suggested, subject }) => {
    return suggested && subject.startsWith("removal") ? suggested : [];
  });
}

/** Ana's turn to spend, on a deck of four aces and her spade and heart: 4 of its 6 cards stay. */
function spending(memory: number, scopes: string[] = []) {
  const table = curseTable().withMemory("ana", memory).removal().toDeck({ scopes }).giveAll();
  return table.waiting() === "gm:add" ? table.pass("gm") : table;
}

test("[removal.spend] the screen suggests removing the worst card for a real gain", () => {
  const table = spending(2);
  expect(suggestions(table, "ana")).toMatchObject([{ type: "remove-cards", cards: ["A♣"] }]);
});

test.each([
  ["the gain is small", spending(2, ["Medic"])],
  ["it would break into the price of a Wick", spending(5)],
])("[removal.spend] the screen suggests passing if %s", (_, table) => {
  expect(table.offer("ana", "remove-cards")).toBeDefined();
  expect(suggestions(table, "ana")).toMatchObject([{ type: "pass" }]);
});

test("[removal.spend] the screen suggests that the GM passes", () => {
  const table = curseTable().withPool(2).withDiscards("9♣").removal().toDeck().giveAll();
  expect(table.offer("gm", "add-cards")).toBeDefined();
  expect(suggestions(table, "gm")).toMatchObject([{ type: "pass" }]);
});

test.each([
  ["A♣ A♠", [{ type: "answer-trade", agree: true }]],
  ["A♠ A♣", []],
  ["A♥ A♠", []],
])("[removal.trade] with %s drawn, only a rescue is suggested", (cards, suggested) => {
  const table = curseTable().removal("ana bo").toDraw(cards).do("bo", "propose-trade");
  expect(suggestions(table, "ana")).toMatchObject(suggested);
  expect(table.offer("ana", "answer-trade")?.example).toMatchObject({ agree: false });
});

test("every answer in a Removal Challenge invites words, but for drawing more cards", () => {
  const table = curseTable().withPool(2).withMemory("ana", 1).withDiscards("9♣");
  const invites: Record<string, boolean> = {};
  table.onMove = () => {
    for (const { type, turnId, narration } of ["gm", "ana"].flatMap((seat) => table.offers(seat)))
      if (turnId) invites[type] = Boolean(narration);
  };
  table.removal("ana bo").declare("ana", "", { ready: false, scopes: ["Medic"] });
  table.offerCards("ana", "").declare("bo").seal().setConditions().giveAll().pass("gm").pass("ana");
  expect(Object.keys(invites).filter((type) => !invites[type])).toEqual(["draw-cards"]);
  expect(Object.keys(invites)).toHaveLength(12);
});

test("[removal.narrate] the final cards stay on show until every outcome is told", () => {
  const table = curseTable().removal("ana bo").toDraw("A♥ A♦").accept("ana").accept("bo");
  const fates = () =>
    table
      .view()
      .aftermath?.fates.map(({ seat, piece, condition, narration }) =>
        [seat, piece.code, condition.name, narration?.seat ?? "told"].join(" "),
      );
  expect(table.view().removal).toBeNull();
  expect(fates()).toEqual(["ana A♥ Fail/Stay gm", "bo A♦ Succeed/Leave gm"]);
  table.do("gm", "narrate");
  expect(fates()).toEqual(["ana A♥ Fail/Stay told", "bo A♦ Succeed/Leave gm"]);
  table.do("gm", "narrate");
  expect(table.view().aftermath).toBeNull();
});

test("[removal.draw] the chances of each ending are those of the safest card in every hand", () => {
  // Of the six hands of two, three hold the first card, two the second without it, and one neither.
  const shares = endings(["succeed-stay", "fail-stay", "fail-leave", "fail-leave"], 2);
  expect(shares.map(([condition, share]) => `${condition} ${(share * 6).toFixed(9)}`)).toEqual([
    "succeed-stay 3.000000000",
    "fail-stay 2.000000000",
    "succeed-leave 0.000000000",
    "fail-leave 1.000000000",
  ]);
});
