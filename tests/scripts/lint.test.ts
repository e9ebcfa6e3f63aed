import path from "node:path";
import { ESLint } from "eslint";
import ts from "typescript";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";

// The project's real configuration, less the rules that need the file to exist on disk.
const eslint = new ESLint({ overrideConfig: [typescript.configs.disableTypeChecked] });

async function broken(filePath: string, code: string, linter = eslint) {
  const [result] = await linter.lintText(code, { filePath });
  return result!.messages.map((message) => message.ruleId ?? message.message);
}

test.each([
  ["app/page.tsx", 'export const a = db.selectFrom("games");', "no-restricted-syntax"],
  ["app/page.tsx", 'export { openDatabase } from "@/db/connection";', "no-restricted-imports"],
  ["lib/engine/step.ts", "export const a = Date.now();", "no-restricted-globals"],
  ["lib/engine/step.ts", "export const a = crypto.randomUUID();", "no-restricted-globals"],
  ["lib/rulesets/curse/cards.ts", "export const a = Math.random();", "no-restricted-properties"],
  ["tests/a.test.ts", "export const a: any = 1;", "@typescript-eslint/no-explicit-any"],
  ["lib/platform/log.ts", "export const a = [1][0]!;", "@typescript-eslint/no-non-null-assertion"],
  [
    "lib/platform/log.ts",
    "export const a = () => 1;",
    "@typescript-eslint/explicit-module-boundary-types",
  ],
])("in %s, `%s` breaks %s", async (file, code, rule) => {
  expect(await broken(file, code)).toEqual([rule]);
});

test("app may hand the database to lib", async () => {
  const code = 'import { database } from "@/db/connection";\nexport const db = database();\n';
  expect(await broken("app/page.tsx", code)).toEqual([]);
});

test("a switch in the source must cover its union", async () => {
  const code = `export function f(suit: "hearts" | "clubs"): void {
    switch (suit) { case "hearts": return; }
  }`;
  // The rule needs types, and those of the whole project would take seconds to load.
  const file = path.resolve("db/migrate.ts");
  const options = { strict: true, lib: ["lib.es5.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (path.resolve(name) === file ? code : ts.sys.readFile(name));
  const programs = [ts.createProgram([file], options, host)];
  const typed = new ESLint({
    overrideConfig: { languageOptions: { parserOptions: { projectService: false, programs } } },
  });
  expect(await broken(file, code, typed)).toEqual([
    "@typescript-eslint/switch-exhaustiveness-check",
  ]);
});
