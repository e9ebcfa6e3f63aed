import { expect, test } from "vitest";
import {
  collectAnswers,
  resolveValues,
  visibleFields,
  type Values,
} from "@/components/offers/values";
import type { Field } from "@/lib/engine/offer";

const option = (value: string | null, ...targets: string[]) => ({
  value,
  label: [String(value)],
  when: targets.length > 0 ? { field: "target", is: targets } : undefined,
});

const ROLL: Field[] = [
  { kind: "one", name: "move", label: [], options: [option("hit"), option("gaze")] },
  {
    kind: "one",
    name: "target",
    label: [],
    options: ["teo", "june", "kit"].map((it) => option(it)),
  },
  {
    kind: "one",
    name: "condition",
    label: [],
    options: [option(null), option("drained", "teo"), option("shunned", "teo", "june")],
    when: { field: "move", is: ["hit"] },
  },
  { kind: "label", name: "how", label: [], when: { field: "condition", is: ["drained"] } },
];

test.each([
  ["teo", [null, "drained", "shunned"]],
  ["june", [null, "shunned"]],
  ["kit", undefined],
])("aimed at %s, the form shows only their Conditions", (target, shown) => {
  const field = visibleFields(ROLL, resolveValues(ROLL, { target }, {})).find(
    ({ name }) => name === "condition",
  );
  expect(field?.kind === "one" ? field.options.map(({ value }) => value) : field).toEqual(shown);
});

test("a choice that a later answer rules out isn't sent, and nor is what hung on it", () => {
  const chosen = { target: "teo", condition: "drained", how: "I loom." };
  const sent = (change: Values) =>
    collectAnswers(ROLL, resolveValues(ROLL, { ...chosen, ...change }, {}), "draft", () => "");
  expect(sent({})).toEqual({ move: "hit", ...chosen });
  expect(sent({ target: "kit" })).toEqual({ move: "hit", target: "kit", condition: null });
  expect(sent({ move: "gaze" })).toEqual({ move: "gaze", target: "teo" });
});

test("a line that renames a character starts as their name, until it is typed in", () => {
  const fields: Field[] = [{ kind: "label", name: "name", label: [], renames: "character" }];
  const names = { seats: {}, characters: { c1: "Ilse" } };
  const example = { character: "c1", name: "A survivor" };
  expect(resolveValues(fields, {}, example, names)).toEqual({ name: "Ilse" });
  expect(resolveValues(fields, { name: "" }, example, names)).toEqual({ name: "" });
});

test("a list that a flag makes optional needs no line while the flag is set", () => {
  const fields: Field[] = [
    { kind: "flag", name: "opener", label: [] },
    { kind: "labels", name: "scopes", label: [], min: 1, max: 5, optionalWith: "opener" },
  ];
  const valuesFor = (opener: boolean) =>
    resolveValues(fields, { opener }, { scopes: ["Survivor"] });
  expect(visibleFields(fields, valuesFor(false))[1]).toMatchObject({ min: 1 });
  expect(visibleFields(fields, valuesFor(true))[1]).toMatchObject({ min: 0 });
  expect(collectAnswers(fields, valuesFor(true), "", String)).toEqual({ opener: true, scopes: [] });
});
