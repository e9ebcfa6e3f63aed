import { expect, test } from "vitest";
import { phraseText } from "@/lib/engine/phrase";
import { monsterhearts } from "@/lib/rulesets/monsterhearts";
import { GUIDANCE } from "@/lib/rulesets/monsterhearts/rulebook/guidance";
import { HARD_MOVES } from "@/lib/rulesets/monsterhearts/rulebook/mc-lists";
import { mhTable } from "./table";

test("[npc.advantage] Advantages and Disadvantages cancel, and the MC adds to what is left", () => {
  const table = mhTable().withCondition("ana", "shy").withStrings("dean", "ana", 1);
  const act = (...edges: string[]) =>
    table.send("mc", "npc-acts", { npc: "dean", target: "ana", edges });
  expect(act("condition", "penalty").waiting()).toEqual([]);
  act("condition", "string", "penalty");
  expect(
    table.attempt("mc", "add-twist", { turn: table.turn("mc", "twist").id, twist: "exposed" }),
  ).toBe("wrong-twist");
  table
    .answer("mc", "twist", "add-twist", { twist: "support" })
    .roll("bo", `${table.plain()}/Stare`, 7, "dean");
  act().answer("mc", "twist", "add-twist", { twist: "exposed" });
  expect([table.strings("dean", "ana"), table.npc("dean").edge]).toEqual([0, 0]);
});

test("[npc.roster] an NPC's marks are public, and their notes are the MC's and not in the log", () => {
  const table = mhTable().withHarm("dean", 1).withCondition("dean", "tired");
  expect(monsterhearts.view(table.state, "ana")).toMatchObject({
    npcs: [{ harm: 1, conditions: ["tired"] }],
    desk: null,
  });
  expect(table.timeline("mc")).toContain("notes on dean");
  expect(table.timeline("ana") + JSON.stringify(table.log)).not.toMatch(/notes on|She knows/);
});

test.each(Object.entries(HARD_MOVES))(
  "[mc.hard-moves] %s answers a miss, and only the MC reads its name",
  (move, name) => {
    const table = mhTable().roll("ana", "lash-out", 2, "bo");
    table.answer("mc", "miss", "hard-move", { character: "ana", move, npc: "dean", harm: 2 });
    expect(table.state.rolls).toEqual([]);
    expect(table.timeline("mc")).toContain(name);
    expect(table.timeline("ana")).not.toContain(name);
    expect(table.sheet("ana")).toMatchObject({
      harm: { harm: 2, reverse: 1 }[move] ?? 0,
      isDarkest: move === "darkest",
    });
    expect(table.strings("dean", "ana")).toBe(move === "string" ? 1 : 0);
  },
);

test("[mc.menace] a Threat is secret, and its move is played once the MC asks for it", () => {
  const table = mhTable().send("mc", "set-menace", { menace: null, name: "Tithe" });
  const drives = { craving: "ownership", offering: "power", capacity: "cold betrayal" };
  table.send("mc", "set-threat", {
    threat: null,
    menace: "menace-1",
    name: "Weir",
    npcs: ["dean"],
    ...drives,
  });
  table.send("mc", "add-threat-move", {
    threat: "threat-2",
    form: "roll",
    name: "Wade",
    text: "When you wade.",
    strong: "Dry.",
    mixed: "Wet.",
    mixedEffects: [{ do: "harm", who: "you", amount: 1 }],
  });
  const seen = (seat: string) =>
    JSON.stringify([
      monsterhearts.view(table.state, seat).desk,
      monsterhearts.choices(table.state, seat),
    ]) + table.timeline(seat);
  expect(seen("mc")).toMatch(/Tithe.*Weir.*Wade/s);
  expect(seen("ana")).not.toMatch(/Tithe|Weir|Wade/);
  table.send("mc", "ask-roll", { character: "ana", move: "threat-2/Wade" });
  expect(table.roll("ana", "threat-move/Wade", 7).sheet("ana").harm).toBe(1);
});

test("[mc.menace] a Threat with three moves takes no fourth, but each can be rewritten", () => {
  const table = mhTable().send("mc", "set-menace", { menace: null, name: "Tithe" });
  const offered = (type: string) =>
    monsterhearts.choices(table.state, "mc").find((offer) => offer.type === type)?.example;
  table.send("mc", "set-threat", offered("set-threat"));
  const write = (name: string, text = "When you do.") =>
    table.attempt("mc", "add-threat-move", { ...offered("add-threat-move"), name, text });
  for (const name of ["Wade", "Swim", "Sink"]) write(name);

  expect(offered("add-threat-move")).toMatchObject({ threat: "threat-2", name: "Wade" });
  expect(write("Float")).toBe("too-many");
  expect(write("Swim", "When you dive.")).toBeUndefined();
  expect(table.state.secrets.threats[0]!.moves).toMatchObject([
    { name: "Wade" },
    { name: "Swim", text: "When you dive." },
    { name: "Sink" },
  ]);
});

test("[mc.community] anyone adds places, and a name on the seating chart becomes an NPC", () => {
  const table = mhTable()
    .send("ana", "edit-town", { add: "The weir" })
    .send("mc", "fill-desk", { desk: 5, who: "new", name: "kit" });
  const { town, chart } = monsterhearts.view(table.state, "bo");
  expect([town.places, chart[5], table.npc("kit").seat]).toEqual([
    ["The weir"],
    table.id("kit"),
    null,
  ]);
});

test("[mc.guidance] the reference has the MC's aims and principles, and the desk the first session too", () => {
  const rules = monsterhearts.reference.chapters.flatMap(({ rules }) => rules);
  expect(rules.find(({ name }) => name === "mc.guidance")!.text).toContain(GUIDANCE[0]!.text);
  expect(GUIDANCE.map(({ title }) => title)).toContain("The first session");
});

test("[table.safety] nothing is rolled until the MC begins play", () => {
  const table = mhTable({ begin: false });
  expect([table.tryRoll("ana", "gaze"), table.waiting()]).toEqual(["wrong-phase", ["mc begin"]]);
});

test("[table.seats] a retired seat's character becomes an NPC, and no roll waits for them", () => {
  const table = mhTable()
    .withStrings("bo", "ana", 1)
    .roll("ana", "turn-on", 10, "bo")
    .send("mc", "table/seat-retired", { seat: "bo" });
  expect([table.waiting(), table.npc("bo").seat, table.strings("bo", "ana")]).toEqual([
    [],
    null,
    1,
  ]);
  table.send("mc", "table/seat-quiet", { seat: "cy", quiet: true });
  expect(table.attempt("mc", "ask-roll", { character: "cy", move: "gaze" })).toBe("not-askable");
});

test("[table.corrections] the MC's reason is public, and a roll can't be taken back", () => {
  const table = mhTable().withHarm("ana", 4).withHarm("ana", 3);
  expect([table.waiting(), table.log.every(monsterhearts.reversible)]).toEqual([[], true]);
  expect(table.timeline("bo")).toContain("corrects ana's sheet: A test");
  expect(table.attempt("ana", "correct", { character: "ana", what: "harm", reason: "x" })).toBe(
    "mc-only",
  );
  expect(table.roll("ana", "gaze", 7).log.every(monsterhearts.reversible)).toBe(false);
});

test("[table.ending] ends every turn, and leaves the final Strings", () => {
  const table = mhTable().withStrings("ana", "bo", 2).roll("cy", "gaze", 2).send("mc", "end-story");
  expect(monsterhearts.turns(table.state)).toEqual([]);
  const characters = { [table.id("ana")]: "Ana", [table.id("bo")]: "Bo" };
  const lines = monsterhearts.lastPage!(table.state)!.lines.map((line) =>
    phraseText(line, { seats: {}, characters }),
  );
  expect(lines).toEqual(["Ana holds 2 Strings on Bo."]);
});
