import { expect, test } from "vitest";
import { monsterhearts as rules } from "@/lib/rulesets/monsterhearts";
import { guardOn } from "@/lib/rulesets/monsterhearts/rolling/available-moves";
import { mhTable } from "./table";

const falter = (more: object, table = mhTable()) =>
  table
    .withStrings("ana", "bo", 1)
    .send("ana", "spend-string", { hold: { by: "ana", on: "bo" }, use: "falter", ...more });

test("[move.lash-out] a missed Hold Steady does not clear the way to hit back, and a hit does", () => {
  const table = mhTable().roll("ana", "lash-out", 10, "bo").pick("ana", "nerve");
  table.roll("bo", "hold-steady", 6).byDefault("mc", "miss");
  expect(table.tryRoll("bo", "lash-out", "ana")).toBe("must-steady");
  table.roll("bo", "hold-steady", 7).byDefault("bo", "pick");
  expect(table.tryRoll("bo", "lash-out", "ana")).toBeUndefined();
});

test("[roll.after] a String's Hold Steady guards the move that its spender names, and no other", () => {
  const table = falter({ before: "gaze" });
  expect(table.timeline("cy")).toContain("bo must Hold Steady before the move Gaze Into the Abyss");
  expect(table.tryRoll("bo", "gaze")).toBe("must-steady");
  const { fields } = rules.choices(table.state, "bo").find(({ type }) => type === "roll")!;
  expect(JSON.stringify(fields[0])).not.toContain('"gaze"');
  table.roll("bo", "run-away", 10);
  expect(table.tryRoll("bo", "gaze")).toBe("must-steady");
  expect(table.tryRoll("bo", "lash-out", "ana")).toBeUndefined();
});

test("[roll.after] with no action named, it guards hitting back at the spender", () => {
  const table = falter({}).roll("bo", "run-away", 10);
  expect(table.tryRoll("bo", "lash-out", "ana")).toBe("must-steady");
  expect(table.tryRoll("bo", "lash-out", "cy")).toBeUndefined();
});

test("[roll.after] a deed in words stays on the sheet until a hit, and blocks no move", () => {
  const table = falter({ before: "deed", deed: "Leave the room." });
  expect(table.timeline("cy")).toContain("before trying to leave the room in this scene.");
  table.roll("bo", "lash-out", 2, "ana").byDefault("mc", "miss");
  expect(table.sheet("bo").burdens).toHaveLength(1);
  expect(table.roll("bo", "hold-steady", 10).sheet("bo").burdens).toEqual([]);
});

test.each([
  [{ before: "deed" }, "no-deed"],
  [{ before: "hold-steady" }, "no-move"],
  [{ before: "intervene" }, "no-move"],
])("[roll.after] naming %j is refused", (more, code) => {
  const table = mhTable().withStrings("ana", "bo", 1);
  const move = { hold: { by: "ana", on: "bo" }, use: "falter", ...more };
  expect(table.attempt("ana", "spend-string", move)).toBe(code);
});

test("[roll.after] a roll under way waits only if it is the action named, and a miss bars it", () => {
  const rolling = () => mhTable().withStrings("bo", "cy", 1).roll("bo", "turn-on", 9, "cy");
  expect(falter({ before: "gaze" }, rolling()).waiting()).toEqual(["bo strings"]);
  const table = falter({ before: "turn-on" }, rolling());
  expect(table.waiting()).toEqual(["bo steady"]);
  table.roll("bo", "hold-steady", 2).byDefault("mc", "miss");
  expect(table.tryRoll("bo", "turn-on", "cy")).toBe("must-steady");
});

test("[roll.asked] a guarded move that the MC asks for comes after its Hold Steady", () => {
  const table = falter({ before: "gaze" }).send("mc", "ask-roll", {
    character: "bo",
    move: "gaze",
  });
  expect(table.tryRoll("bo", "gaze")).toBe("must-steady");
  table.roll("bo", "hold-steady", 7).byDefault("bo", "pick");
  expect(table.waiting()).toEqual(["bo roll"]);
  expect(table.tryRoll("bo", "gaze")).toBeUndefined();
});

test("[roll.after] a stored Hold Steady that names no action guards only Lashing Out", () => {
  const pc = { ...mhTable().sheet("bo"), burdens: [{ kind: "steady" as const, scene: "hall" }] };
  const guarded = ["lash-out", "run-away", "gaze"].filter((move) => guardOn(pc, "hall", move));
  expect(guarded).toEqual(["lash-out"]);
});
