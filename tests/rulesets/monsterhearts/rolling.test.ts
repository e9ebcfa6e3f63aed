import { expect, test } from "vitest";
import { monsterhearts } from "@/lib/rulesets/monsterhearts";
import { mhTable } from "./table";

test.each([
  [6, "miss"],
  [7, "mixed"],
  [9, "mixed"],
  [10, "strong"],
])("[roll.bands] a total of %i is in the band %s", (total, band) => {
  const table = mhTable()
    .correct("ana", "volatile", { rating: 2 })
    .roll("ana", "run-away", total - 2);
  expect(table.log.find(({ type }) => type === "roll-settled")).toMatchObject({ total, band });
  expect(table.waiting("miss")).toEqual(band === "miss" ? ["mc miss"] : []);
});

test("[roll.cap] the bonus stops at +5, stat included, and penalties come off first", () => {
  const table = mhTable().correct("ana", "hot", { rating: 3 }).withStrings("bo", "ana", 3);
  for (let n = 0; n < 4; n++) table.correct("ana", "forward", {});
  table.roll("ana", "turn-on", 5, "bo");
  expect(table.timeline("cy")).toContain(
    "3 + 2, hot +3, Forward +1, Forward +1, Forward +1, Forward +1 (capped at +5): 10",
  );
  expect(table.spend("bo", 3).total()).toBe(9);
});

test("[roll.condition] one Condition of the target's adds 1, with a word on how", () => {
  const table = mhTable()
    .withCondition("bo", "vain")
    .withCondition("bo", "tired")
    .withCondition("cy", "shy");
  expect(table.tryRoll("ana", "turn-on", "bo", { condition: "shy", how: "smiles" })).toBe(
    "no-condition",
  );
  expect(table.tryRoll("ana", "turn-on", "bo", { condition: "vain" })).toBe("no-how");
  expect(
    table.roll("ana", "turn-on", 9, "bo", { condition: "vain", how: "flatters" }).total(),
  ).toBe(10);
});

test("[roll.forward] Forwards stack and are used up; one for a purpose waits until it fits", () => {
  const table = mhTable()
    .roll("ana", "gaze", 10)
    .correct("ana", "forward", {})
    .correct("ana", "forward", {});
  expect(table.roll("ana", "run-away", 10).total()).toBe(12);
  const forwards = table.sheet("ana").forwards.map(({ id }) => id);
  expect(table.roll("ana", "run-away", 10, undefined, { forwards }).total()).toBe(11);
  expect(table.sheet("ana").forwards).toEqual([]);
});

test("[roll.forward] one for the scene ends with it", () => {
  const table = mhTable().roll("ana", "hold-steady", 10).pick("ana", "Forward");
  expect(table.sheet("ana").forwards).toHaveLength(1);
  expect(table.nextScene().sheet("ana").forwards).toEqual([]);
});

test("[roll.after] roller and target spend in turns, until one passes after both had the chance", () => {
  const table = mhTable()
    .withStrings("ana", "bo", 3)
    .withStrings("bo", "ana", 2)
    .roll("ana", "turn-on", 9, "bo");
  expect(table.spend("ana", 1).waiting()).toEqual(["bo strings"]);
  expect(table.spend("bo", 1).waiting()).toEqual(["ana strings"]);
  expect(table.spend("ana", 1).spend("bo", 0).total()).toBe(10);
  expect([table.strings("ana", "bo"), table.strings("bo", "ana")]).toEqual([2, 1]);
});

test("[roll.after] the target has a chance although the roller passes", () => {
  const table = mhTable()
    .withStrings("ana", "bo", 3)
    .withStrings("bo", "ana", 1)
    .roll("ana", "turn-on", 7, "bo");
  expect(table.spend("ana", 0).spend("bo", 1).waiting()).toEqual(["ana strings"]);
});

test("[roll.after] nobody is asked whose Strings can't change the band", () => {
  const table = mhTable()
    .withStrings("ana", "bo", 1)
    .withStrings("bo", "ana", 1)
    .roll("ana", "turn-on", 8, "bo");
  expect(table.waiting()).toEqual(["bo pick"]);
});

test.each([
  [10, ["ana strings"]],
  [2, []],
])(
  "[roll.after] a forced Hold Steady of %i decides whether an open roll goes on",
  (total, waiting) => {
    const table = mhTable()
      .withStrings("ana", "bo", 1)
      .withStrings("cy", "ana", 1)
      .roll("ana", "turn-on", 9, "bo");
    table.send("cy", "spend-string", { hold: { by: "cy", on: "ana" }, use: "falter" });
    expect(table.waiting()).toEqual(["ana steady"]);
    table.roll("ana", "hold-steady", total);
    expect(
      (total === 10 ? table.byDefault("ana", "pick") : table.byDefault("mc", "miss")).waiting(),
    ).toEqual(waiting);
  },
);

test("[roll.empty-option] an option that would change nothing is closed, unless all are", () => {
  const table = mhTable().roll("ana", "shut-down", 10, "bo");
  expect(table.options("ana").map(({ value }) => value)).toEqual([1, 2]);
  expect(table.attempt("ana", "pick", { turn: table.turn("ana", "pick").id, options: [0] })).toBe(
    "wrong-options",
  );

  const full = mhTable();
  for (let n = 0; n < 24; n++) full.withCondition(n % 2 ? "ana" : "bo", `mark ${n}`);
  expect(full.roll("ana", "shut-down", 7, "bo").options("ana")).toHaveLength(2);
});

test.each([
  [[], false],
  [["terrified"], false],
  [["shy"], true],
  [["terrified", "shy"], true],
])("[roll.empty-option] with %j, being terrified buys a removal: %s", (conditions, isOpen) => {
  const table = mhTable();
  for (const name of conditions) table.withCondition("ana", name);
  const options = table.roll("ana", "hold-steady", 7).options("ana");
  expect(options.map(({ value }) => value)).toEqual(isOpen ? [0, 1, 2, 3] : [0, 1, 3]);
});

test("[roll.asked] the MC's request is a turn, answered by that move or declined", () => {
  const table = mhTable().send("mc", "ask-roll", { character: "ana", move: "run-away" });
  expect(table.waiting()).toEqual(["ana roll"]);
  expect(table.tryRoll("ana", "gaze")).toBe("asked");
  expect(table.roll("ana", "run-away", 10).waiting()).toEqual([]);
  table.send("mc", "ask-roll", { character: "bo", move: "gaze" }).byDefault("bo", "roll");
  expect([table.waiting(), table.state.rolls]).toEqual([[], []]);
});

test("[roll.narrate] a hit is the roller's to tell, until their next move, and a vision the MC's", () => {
  const table = mhTable().roll("ana", "run-away", 10);
  expect(table.waiting("narrate")).toEqual(["ana narrate"]);
  expect(table.roll("ana", "gaze", 10).waiting("narrate")).toEqual(["mc narrate"]);
});

const guard = { mine: "ask", theirs: "step", budget: 2, lasts: "roll" };

test("[roll.orders] an order spends the least that changes the band, in secret, and for one roll only", () => {
  const table = mhTable().withStrings("bo", "ana", 5).send("bo", "set-order", guard);
  expect(table.timeline("mc") + table.timeline("ana")).not.toContain("order");
  expect(monsterhearts.view(table.state, "mc").order).toBeNull();
  table.roll("ana", "turn-on", 10, "bo");
  expect([table.total(), table.strings("bo", "ana")]).toEqual([9, 4]);
  table.byDefault("bo", "pick").withStrings("ana", "bo", 0);
  expect(table.roll("ana", "turn-on", 10, "bo").waiting()).toEqual(["bo strings"]);
});

test("[roll.orders] an order that can't afford its aim stops, says why, and leaves the turn", () => {
  const table = mhTable()
    .withStrings("bo", "ana", 3)
    .send("bo", "set-order", guard)
    .roll("ana", "turn-on", 12, "bo");
  expect(table.waiting()).toEqual(["bo strings"]);
  expect(table.timeline("bo")).toContain("takes 3 Strings");
});

test("[roll.orders] an order ends with its scene, and with its occupant", () => {
  const table = mhTable().send("bo", "set-order", { ...guard, lasts: "scene" });
  expect(table.nextScene().state.orders).toEqual([]);
  expect(
    table.send("bo", "set-order", guard).send("mc", "table/seat-vacated", { seat: "bo" }).state
      .orders,
  ).toEqual([]);
});

test("[scene.bounds] a character has one unresolved roll, which only the MC can void", () => {
  const table = mhTable().roll("ana", "shut-down", 10, "bo");
  const roll = table.state.rolls[0]!.id;
  expect(table.tryRoll("ana", "gaze")).toBe("unresolved");
  expect(table.attempt("ana", "void-roll", { roll })).toBe("mc-only");
  expect(table.send("mc", "void-roll", { roll }).tryRoll("ana", "gaze")).toBeUndefined();
});

test("[scene.bounds] a roll belongs to the newest scene that its player is cast in", () => {
  const table = mhTable().send("mc", "table/scene-opened", { scene: "side", cast: ["bo"] });
  table.roll("ana", "gaze", 2).roll("bo", "gaze", 2);
  expect(table.state.rolls.map(({ scene }) => scene)).toEqual([table.state.scenes[0]!.id, "side"]);
});
