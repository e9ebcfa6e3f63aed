import { expect, test } from "vitest";
import type { Field, Offer } from "@/lib/engine/offer";
import { seededRandom } from "@/lib/engine/random";
import { covers, fieldOutOfBounds, overstep } from "@/scripts/simulator/bounds";
import { same, throughJsonb } from "@/scripts/simulator/data";
import { fillOffer } from "@/scripts/simulator/fill";

const options = ["a", "b", "c"].map((value) => ({ value, label: [] }));
const parts = [{ name: "x" }, { name: "y" }];
const size = { kind: "number", name: "size", label: [], min: 2, max: 4 } satisfies Field;

const fields = [
  { kind: "number", name: "extra", min: 0, max: 1, when: { field: "flag", is: [true] } },
  { kind: "flag", name: "flag" },
  { kind: "one", name: "one", options },
  { kind: "some", name: "some", options, min: 1, max: 2 },
  { kind: "points", name: "points", parts, min: 1, max: 3, total: 4 },
  { kind: "match", name: "match", parts, options },
  size,
  { kind: "label", name: "label" },
  { kind: "prose", name: "prose", optional: true },
  { kind: "labels", name: "labels", min: 1, max: 2 },
  { kind: "rows", name: "rows", fields: [size], min: 1, max: 2, add: "Add" },
].map((field) => ({ label: [], ...field })) as Field[];

const example = {
  type: "all",
  pile: "focus",
  flag: false,
  one: "a",
  some: ["a"],
  points: { x: 2, y: 2 },
  match: { x: "a", y: "b" },
  size: 2,
  label: "Example",
  prose: "",
  labels: ["One"],
  rows: [{ size: 2 }],
};
const presets = [{ label: "Preset", values: { label: "From a preset" } }];
const offer: Offer = { type: "all", subject: "", action: [], rule: "", fields, presets, example };

const random = seededRandom(1);
const filled = Array.from({ length: 500 }, () => ({ type: "all", ...fillOffer(offer, random) }));
const seen = (name: string) =>
  new Set(filled.map((move: Record<string, unknown>) => JSON.stringify(move[name])));

test("filling stays within bounds, and reaches every value", () => {
  expect(filled.filter((move) => !covers(offer, move))).toEqual([]);
  const sizes = { flag: 2, one: 3, some: 9, points: 3, match: 6, size: 3, rows: 12, pile: 1 };
  for (const [name, size] of Object.entries(sizes)) expect(seen(name).size, name).toBe(size);
  expect(seen("label")).toContain('"From a preset"');
  expect(seen("label")).not.toContain('""');
  expect(seen("prose")).toContain('""');
});

test("a field is sent only while its condition holds", () => {
  for (const move of filled) expect("extra" in move).toBe("flag" in move && move.flag);
});

test.each([
  ["one", "z"],
  ["some", []],
  ["some", ["a", "a"]],
  ["some", ["a", "b", "c"]],
  ["points", { x: 3, y: 2 }],
  ["points", { x: 4, y: 0 }],
  ["match", { x: "a", y: "a" }],
  ["size", 5],
  ["size", 2.5],
  ["labels", []],
  ["rows", [{ size: 1 }]],
])("%s = %j is out of bounds", (name, value) => {
  expect(fieldOutOfBounds(fields, { ...example, [name]: value })?.name).toBe(name);
});

test("an offer doesn't cover a move on another subject", () => {
  const move = { ...example, pile: "stamina" };
  expect(covers(offer, move)).toBe(false);
});

test("overstepping leaves the bounds of each kind of field that has an edge", () => {
  const broken = filled.map(() => fieldOutOfBounds(fields, overstep(offer, random)!)?.name);
  expect(new Set(broken)).toEqual(new Set(["some", "points", "match", "size", undefined]));
});

test("jsonb sorts keys by length, then by bytes, and drops undefined ones", () => {
  const stored = throughJsonb({ bb: 1, c: [{ z: 1, a: undefined }], ab: null });
  expect(JSON.stringify(stored)).toBe('{"c":[{"z":1}],"ab":null,"bb":1}');
});

test.each([
  [{ a: 1, b: 2 }, { b: 2, a: 1, c: undefined }, true],
  [{ a: 1 }, { a: 1, b: null }, false],
  [[1, 2], [2, 1], false],
  [[], {}, false],
])("%j and %j are the same: %s", (a, b, expected) => {
  expect([same(a, b), same(b, a)]).toEqual([expected, expected]);
});
