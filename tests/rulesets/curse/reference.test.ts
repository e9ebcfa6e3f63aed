import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";

const { chapters, defaults } = curse.reference;
const rules = chapters.flatMap((chapter) => chapter.rules);
const names = rules.map(({ name }) => name);

// That the rules cite only these names, and open only these kinds of turn, is checked by the types
// `RuleName` and `TurnKind`.

test("no two rules in the reference have the same name", () => {
  expect(names.length).toBeGreaterThan(50);
  expect(new Set(names).size).toBe(names.length);
});

test("every rule in the reference is in the title of a test", () => {
  const folder = "tests/rulesets/curse";
  const tests = readdirSync(folder)
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  expect(names.filter((name) => !tests.includes(`"[${name}] `))).toEqual([]);
});

test("every option of the table is marked in the reference", () => {
  expect(rules.flatMap(({ options }) => options ?? [])).toHaveLength(curse.optionFields.length);
});

test("no kind of turn has two rows among the safe defaults", () => {
  const kinds = defaults.map(({ kind }) => kind);
  expect(new Set(kinds).size).toBe(kinds.length);
});
