import { ESLint } from "eslint";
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
  expect(await broken("db/migrate.ts", code, new ESLint())).toEqual([
    "@typescript-eslint/switch-exhaustiveness-check",
  ]);
});
