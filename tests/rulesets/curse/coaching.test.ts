import { expect, test } from "vitest";
import { difficultyOptions } from "@/lib/rulesets/curse/challenge/benchmarks";
import { suitCards, valueOf } from "@/lib/rulesets/curse/core/cards";
import { coaching } from "@/lib/rulesets/curse/desk/coaching";
import { curseTable, emptyTable } from "./support/table";

type Table = ReturnType<typeof curseTable>;

const adviceAt = (table: Table) => coaching(table.view("gm"))?.says;

test("the GM's line of coaching follows the game", () => {
  expect(adviceAt(emptyTable().join("gm").join("ana"))).toMatch(/^Start somewhere/);
  const table = curseTable({ players: 1 }).withThreshold("8♥");
  expect(adviceAt(table)).toMatch(/^Character Challenges fill Banks/);
  expect(adviceAt(table.withBank("ana", "4♠"))).toMatch(/^Nobody has died yet/);
  table.fallen("Pike");
  expect(adviceAt(table)).toMatch(/^Nobody has a Memory point/);
  expect(adviceAt(table.withMemory("ana", 1))).toMatch(/^The pool is empty/);
  expect(adviceAt(table.withPool(5))).toMatch(/^Save Challenges for when/);
  expect(adviceAt(table.withPool(6))).toMatch(/^2 more points, and He notices/);
  expect(adviceAt(table.withPool(9))).toMatch(/^1 more point, and He notices/);
  expect(adviceAt(table.withBank("ana", "4♠ K♥ 8♣"))).toMatch(/^The Banks are full\./);
  expect(adviceAt(table.withPool(0))).toMatch(/^The Banks are full, but the pool is empty/);
  table.rig((state) => void (state.players[0]!.choice = "curse"));
  expect(adviceAt(table)).toMatch(/^Everyone has chosen/);
});

test("there is no coaching for players, nor while cards are out", () => {
  const table = curseTable();
  expect([coaching(table.view("ana")), coaching(table.view())]).toEqual([null, null]);
  expect(adviceAt(table.challenge("ana", "focus", 5))).toBeUndefined();
});

test("[challenge.call] each difficulty has a benchmark, and the share of a deck that reaches it", () => {
  const deck = suitCards("focus")
    .map(valueOf)
    .filter((value) => value < 14);
  expect(difficultyOptions()).toHaveLength(12);
  for (const { value, about } of difficultyOptions()) {
    const share = deck.filter((card) => card >= Number(value)).length / deck.length;
    expect(about![0]).toMatch(new RegExp(`, like .+\\. ${Math.round(share * 100)}% of cards`));
  }
});
