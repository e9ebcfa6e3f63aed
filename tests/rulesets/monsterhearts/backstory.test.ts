import { expect, test } from "vitest";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { mhTable, PLAIN } from "./table";

type Table = ReturnType<typeof mhTable>;

/** Ana is the only character in the game. */
function alone() {
  const table = mhTable({ begin: false });
  for (const seat of ["bo", "cy"]) table.send("mc", "table/seat-retired", { seat });
  for (const npc of ["bo", "cy", "dean"]) table.send("mc", "remove-npc", { npc });
  return table;
}

function arrive(table: Table, name: string, skin = table.plain()) {
  table.send(name, "table/seat-added", { seat: name, role: "player" });
  return table.send(name, "make-character", {
    skin,
    name,
    stat: "dark",
    moves: ["Stare", "Brace"],
  });
}

test("[skin.start] the first character's backstory waits until there is someone else", () => {
  const table = alone();
  expect(rules.choices(table.state, "ana").map(({ type }) => type)).not.toContain(
    "settle-backstory",
  );
  expect(table.attempt("ana", "settle-backstory")).toBe("alone");
  expect(table.send("mc", "begin-play").waiting("backstory")).toEqual([]);
  expect(arrive(table, "di").waiting("backstory")).toEqual(["ana backstory", "di backstory"]);
  const withNpc = alone().send("mc", "begin-play").send("mc", "add-npc", { name: "kit" });
  expect(withNpc.waiting("backstory")).toEqual(["ana backstory"]);
});

test("[skin.start] a line that is left about nobody keeps its Strings for a latecomer, once", () => {
  const table = mhTable();
  table.send("ana", "settle-backstory").send("bo", "settle-backstory", { first: "cy" });
  table.byDefault("cy", "backstory");
  expect(arrive(table, "di").waiting("backstory")).toEqual(["ana backstory", "di backstory"]);
  expect(table.attempt("ana", "tie-in", { line: 0, other: "ana" })).toBe("no-such-character");
  table.send("ana", "tie-in", { line: 0, other: "di" });
  expect([table.strings("ana", "di"), table.strings("di", "ana")]).toEqual([2, 1]);
  expect(table.timeline("cy")).toContain("ana saved di.");
  expect(table.waiting("backstory")).toEqual(["di backstory"]);
  for (const seat of ["ana", "bo"]) {
    expect(table.attempt(seat, "tie-in", { line: 0, other: "dean" })).toBe("no-line");
  }
});

test("[skin.start] a line about everyone takes in each new player's character, and no NPC", () => {
  const backstory = [{ text: "{them} fears {you}.", youGain: 1, theyGain: 0, everyone: true }];
  const table = mhTable().send("mc", "add-skin", { skin: { ...PLAIN, backstory } });
  table.send("ana", "settle-backstory").send("mc", "add-npc", { name: "kit" });
  arrive(table, "di");
  expect(["bo", "di", "kit"].map((on) => table.strings("ana", on))).toEqual([1, 1, 0]);
  expect(table.strings("bo", "di")).toBe(0);
});

test("[xp.highlight] an unsettled backstory holds up only its own character's highlights", () => {
  const table = mhTable().send("ana", "settle-backstory", { first: "bo" });
  const asked = table.state.requests.flatMap((it) => (it.kind === "highlight" ? [it] : []));
  expect(asked.map(({ seat, character }) => [seat, character])).toEqual([
    ["bo", table.id("ana")],
    ["mc", table.id("ana")],
  ]);
});
