import { describe, expect, test } from "vitest";
import { boardData, factsOn } from "@/components/curse/removal/board-data";
import { forecast, mayRemove } from "@/components/curse/removal/forecast";
import { afterTouching, bySuit, tally } from "@/components/curse/removal/picks";
import type { Json } from "@/lib/engine/offer";
import type { MoveType } from "../rulesets/curse/support/game";
import { curseTable, type CurseTable } from "../rulesets/curse/support/table";

const SEATS = ["ana", "bo", "cy"];

function atDeck() {
  const table = curseTable({ players: 3 }).withPool(2).withMemory("ana", 2).withDiscards("9♣ 9♥");
  return table.withScopes("ana", "a", "b", "c").removal("ana bo cy").toDeck();
}

function atSpend() {
  const table = atDeck().give("ana", "J♠ J♦", { scopes: ["a", "b"] });
  return table.give("bo", "Q♥ Q♦", { scopes: ["Thief"] }).give("cy", "K♠ K♥");
}

/** What a form has to work from: the board, and an offer's cards by suit. */
function screen(table: CurseTable, seat: string, type: MoveType) {
  const removal = table.view(seat).removal!;
  const board = boardData(removal);
  const covered = removal.step.name === "deck" ? removal.step.covered : [];
  const field = table.offer(seat, type)!.fields.find(({ name }) => name === "cards")!;
  const options = "options" in field ? field.options : [];
  const values = options.map(({ value }) => value);
  return { board, covered, values, columns: bySuit(board, options, covered) };
}

/** Everyone's odds as the ruleset has them once the move is really made. */
function oddsAfter(table: CurseTable, move: () => unknown) {
  const before = table.state;
  move();
  const { step } = table.view().removal!;
  table.state = before;
  if (!("prospects" in step)) throw new Error("The cards have been drawn.");
  return step.prospects.map(({ now }) => now);
}

function pairsOf(values: Json[]) {
  return values.flatMap((one, at) => values.slice(at + 1).map((other) => [one, other]));
}

describe("[removal.draw] the odds on the board are the ruleset's own, once the move is made", () => {
  test.each([0, 1, 3])("for any two cards added with %i Scopes", (claimed) => {
    const table = atDeck();
    const { board, covered, values, columns } = screen(table, "ana", "give-cards");
    const legal = pairsOf(values).filter((pair) =>
      covered.every(({ value, under }) => !pair.includes(value) || pair.includes(under)),
    );
    // Seven face-up cards, and each of four Active Cards with the one under it.
    expect(legal).toHaveLength(21 + 4);
    for (const cards of legal) {
      const change = { cards: tally(columns, cards), scopes: { ana: claimed } };
      const scopes = ["a", "b", "c"].slice(0, claimed);
      expect(SEATS.map((seat) => forecast(board, seat, change))).toEqual(
        oddsAfter(table, () => table.do("ana", "give-cards", { cards, scopes })),
      );
    }
  });

  test("for the GM's cards", () => {
    const table = atSpend();
    const { board, values, columns } = screen(table, "gm", "add-cards");
    expect(values).toEqual(["9♣", "9♥"]);
    expect(SEATS.map((seat) => forecast(board, seat, { cards: tally(columns, values) }))).toEqual(
      oddsAfter(table, () => table.do("gm", "add-cards", { cards: values })),
    );
  });

  test("for a struck Scope", () => {
    const table = atSpend();
    const removal = table.view("gm").removal!;
    const claims = removal.step.name === "spend" ? removal.step.claims : [];
    expect(claims.map(({ value }) => value)).toEqual(table.options("gm", "strike-scope", "claim"));
    const change = { scopes: { ana: 1 } };
    expect(SEATS.map((seat) => forecast(boardData(removal), seat, change))).toEqual(
      oddsAfter(table, () => table.do("gm", "strike-scope", { claim: claims[0]!.value })),
    );
  });

  test("for any two cards removed, which the board allows only if the rules do", () => {
    const table = atSpend().pass("gm");
    const { board, values, columns } = screen(table, "ana", "remove-cards");
    expect(values).toHaveLength(10);
    for (const cards of pairsOf(values)) {
      const change = { cards: tally(columns, cards).map((count) => -count) };
      if (!mayRemove(board, change.cards)) {
        expect(table.refusal("ana", "remove-cards", { cards })).toBe("always-risk");
        continue;
      }
      expect(SEATS.map((seat) => forecast(board, seat, change))).toEqual(
        oddsAfter(table, () => table.do("ana", "remove-cards", { cards })),
      );
    }
  });
});

describe("[removal.deck] touching a card", () => {
  const { covered } = screen(atDeck(), "ana", "give-cards");
  test.each([
    ["a third replaces the oldest", "bank:J♠ bank:J♥", "bank:J♦", "bank:J♥ bank:J♦"],
    ["a picked one is put back", "bank:J♠ bank:J♥", "bank:J♠", "bank:J♥"],
    ["a covered one keeps its cover", "active:2♦ bank:J♥", "under:focus", "active:2♦ under:focus"],
    ["putting a cover back hides its card", "active:2♦ under:focus", "active:2♦", ""],
    ["a third replaces a covered one", "active:2♦ under:focus", "bank:J♥", "active:2♦ bank:J♥"],
  ])("%s", (_, picked, touched, after) => {
    expect(afterTouching(picked.split(" "), touched, 2, covered).join(" ")).toBe(after);
  });
});

test("each thing that happens on the board is a new fact to play back", () => {
  const table = curseTable().removal("ana bo");
  const seen = new Set<string>();
  function news() {
    const fresh = factsOn(boardData(table.view("ana").removal!)).filter((fact) => !seen.has(fact));
    for (const fact of fresh) seen.add(fact);
    return [...new Set(fresh.map((fact) => fact.split("=")[0]))].sort().join(" ");
  }
  table.declare("ana").declare("bo");
  expect(news()).toBe("");
  table.seal();
  expect(news()).toBe("reveal");
  table.setConditions(["fail-stay"]);
  expect(news()).toBe("meaning meaning-1");
  table.setConditions(["succeed-stay", "fail-leave"]);
  expect(news()).toBe("deck meaning meaning-2 meaning-3 meaning-4");
  expect(news()).toBe("");
  table.give("bo", "Q♠ Q♥");
  expect(news()).toBe("deck");
});
