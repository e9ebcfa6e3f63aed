import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { curse } from "@/lib/rulesets/curse";

const { chapters, defaults } = curse.reference;
const rules = chapters.flatMap((chapter) => chapter.rules);
const names = rules.map(({ name }) => name);

function sources(folder: string, leftOut: RegExp) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const read = files.filter((file) => file.endsWith(".ts") && !leftOut.test(file));
  return read.map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
}

const code = sources("lib/rulesets/curse", /^(reference|scripts)\b/);

test("every rule that an offer, turn, entry or refusal names is in the reference, once", () => {
  const cited = new Set(code.match(/(?<=")[a-z]+\.[a-z-]+(?=")/g));
  expect(cited.size).toBeGreaterThan(50);
  expect([...cited].filter((name) => !names.includes(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
});

test("every rule in the reference is in the title of a test", () => {
  const tests = sources("tests/rulesets/curse", /^support\b/);
  expect(names.filter((name) => !tests.includes(`"[${name}] `))).toEqual([]);
});

test("every option of the table is marked in the reference", () => {
  expect(rules.flatMap(({ options }) => options ?? [])).toHaveLength(curse.optionFields.length);
});

test("each kind of turn has one row among the safe defaults", () => {
  const kinds = defaults.map(({ kind }) => kind);
  expect(new Set(kinds).size).toBe(kinds.length);
  expect(kinds.filter((kind) => !code.includes(`"${kind}"`))).toEqual([]);
});
