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
  expect(rules.view(table.state, "ana").sheets[0]!.isAlone).toBe(true);
  expect(table.send("mc", "begin-play").waiting("backstory")).toEqual([]);
  expect(arrive(table, "di").waiting("backstory")).toEqual(["ana backstory", "di backstory"]);
  const withNpc = alone().send("mc", "begin-play").send("mc", "add-npc", { name: "kit" });
  expect(withNpc.waiting("backstory")).toEqual(["ana backstory"]);
});

test("[skin.start] the only character may settle their backstory unasked, and its lines keep", () => {
  const table = alone().send("mc", "begin-play");
  const offer = rules.choices(table.state, "ana").find(({ type }) => type === "settle-backstory")!;
  expect(offer.turnId).toBeUndefined();
  expect(table.send("ana", offer.type, offer.example).waiting("backstory")).toEqual([]);
  expect(arrive(table, "di").waiting("backstory")).toEqual(["ana backstory", "di backstory"]);
  expect(table.send("ana", "tie-in", { line: 0, other: "di" }).strings("ana", "di")).toBe(2);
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

const DROWNED = {
  character: "ana",
  skin: "drowned",
  stat: "hot",
  moves: ["Undertow", "Lifeguard"],
  reason: "A slip",
};

test("[table.corrections] a line about an NPC who is removed is asked for again", () => {
  const table = mhTable().send("ana", "settle-backstory", { first: "dean" });
  table.send("bo", "settle-backstory", { first: "cy" }).byDefault("cy", "backstory");
  table.send("mc", "add-npc", { name: "kit" }).send("mc", "remove-npc", { npc: "dean" });
  expect(table.waiting("backstory")).toEqual(["ana backstory"]);
  table.send("ana", "tie-in", { line: 0, other: "kit" }).send("mc", "remove-npc", { npc: "kit" });
  table.send("ana", "tie-in", { line: 0, other: "bo" });
  expect([table.strings("ana", "bo"), table.strings("bo", "ana")]).toEqual([2, 1]);
  expect(table.waiting("backstory")).toEqual([]);
});

test("[table.corrections] a new Skin takes back what is left of the backstory's Strings, and asks again", () => {
  const table = mhTable().send("ana", "settle-backstory", { first: "bo", story: "Once." });
  table.withStrings("ana", "bo", 3).withStrings("bo", "ana", 0).send("mc", "correct-skin", DROWNED);
  expect([table.strings("ana", "bo"), table.strings("bo", "ana")]).toEqual([1, 0]);
  expect(table.waiting("backstory")).toContain("ana backstory");
  table.send("ana", "settle-backstory", { first: "cy", second: "cy", story: "Twice." });
  expect([table.strings("ana", "cy"), table.strings("cy", "ana")]).toEqual([2, 1]);
  expect(rules.prologue(table.state)).toHaveLength(1);
});

test("[table.corrections] new moves for the same Skin leave the backstory as it is", () => {
  const table = mhTable().send("ana", "settle-backstory", { first: "bo" });
  table.send("mc", "correct-skin", { ...DROWNED, skin: table.plain(), moves: ["Stare", "Icy"] });
  expect(table.strings("ana", "bo")).toBe(2);
  expect(table.attempt("ana", "settle-backstory")).toBe("stale");
});

test.each([
  ["remove-npc", { npc: "kit" }],
  ["kill-npc", { npc: "kit" }],
  ["add-skin", { skin: { ...PLAIN, backstory: [] } }],
])("[skin.start] a turn to tie someone in closes when %s leaves it no answer", (type, move) => {
  const table = alone().send("mc", "begin-play").send("ana", "settle-backstory");
  expect(table.send("mc", "add-npc", { name: "kit" }).waiting("backstory")).toHaveLength(1);
  expect(table.send("mc", type, move).waiting("backstory")).toEqual([]);
});
