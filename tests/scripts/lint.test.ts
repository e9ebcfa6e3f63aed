import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { describe, expect, test } from "vitest";

// The project's real configuration, less the rules that need the file to exist on disk.
const eslint = new ESLint({ overrideConfig: [typescript.configs.disableTypeChecked] });

async function broken(filePath: string, code: string, linter = eslint) {
  const [result] = await linter.lintText(code, { filePath });
  return result!.messages.map((message) => message.ruleId ?? message.message);
}

const importing = (target: string) => `import { a } from "${target}";\nexport const b = a;\n`;

describe("imports", () => {
  test.each([
    ["app/page.tsx", "@/components/ui/button"],
    ["app/games/[id]/page.tsx", "../../../lib/games/seats"],
    ["components/ui/button.tsx", "@/lib/rulesets/registry"],
    ["components/curse/mat.tsx", "@/lib/rulesets/curse/cards"],
    ["components/registry.ts", "./curse/mat"],
    ["lib/rulesets/registry.ts", "./curse"],
    ["lib/rulesets/curse/removal/suits.ts", "../cards"],
    ["lib/rulesets/curse/cards.ts", "@/lib/engine/ruleset"],
    ["lib/engine/step.ts", "zod"],
    ["lib/jobs/tick.ts", "@/lib/commands/transact"],
    ["lib/games/seats.ts", "@/db/tables"],
    ["lib/games/seats.ts", "kysely"],
    ["lib/auth/tokens.ts", "../settings"],
    ["lib/log.ts", "./settings"],
    ["tests/rules.test.ts", "@/lib/rulesets/curse/cards"],
  ])("%s may import %s", async (file, target) => {
    expect(await broken(file, importing(target))).toEqual([]);
  });

  test.each([
    ["components/ui/button.tsx", "@/app/actions"],
    ["lib/games/seats.ts", "../../components/ui/button"],
    ["db/connection.ts", "@/lib/settings"],
    ["lib/games/seats.ts", "@/lib/commands/transact"],
    ["lib/games/seats.ts", "../timeline"],
    ["lib/games/seats.ts", "@/lib/games/../notify/outbox"],
    ["lib/engine/step.ts", "../rulesets/registry"],
    ["lib/auth/tokens.ts", "../prose/render"],
    ["lib/settings.ts", "./auth/tokens"],
    ["lib/utils/misc.ts", "../settings"],
    ["lib/games/seats.ts", "@/tests/support/database"],
    ["app/page.tsx", "kysely"],
    ["components/ui/button.tsx", "kysely/helpers/postgres"],
    ["app/page.tsx", "@/db/tables"],
    ["app/page.tsx", "@/db/connection"],
    ["lib/engine/step.ts", "node:crypto"],
    ["lib/engine/step.ts", "fs"],
    ["lib/engine/step.ts", "../refusal"],
    ["lib/engine/step.ts", "@/db/tables"],
    ["lib/rulesets/curse/cards.ts", "react"],
    ["lib/rulesets/curse/cards.ts", "@/lib/auth/tokens"],
    ["lib/games/seats.ts", "@/lib/rulesets/curse"],
    ["lib/rulesets/other/moves.ts", "../curse/cards"],
    ["app/page.tsx", "@/components/curse/mat"],
    ["components/timeline/entry.tsx", "../curse/mat"],
    ["scripts/seed.ts", "../lib/rulesets/curse/cards"],
  ])("%s may not import %s", async (file, target) => {
    expect(await broken(file, importing(target))).toEqual(["vigil/imports"]);
  });

  test.each([
    'export * from "@/app/actions";',
    'export { a } from "@/app/actions";',
    'export const a = import("@/app/actions");',
    'export type A = import("@/app/actions").A;',
    'import type { A } from "@/app/actions";\nexport type B = A;',
  ])("%s is an import too", async (code) => {
    expect(await broken("lib/games/seats.ts", code)).toEqual(["vigil/imports"]);
  });

  test("app may hand the database to lib, and components may not", async () => {
    const code = 'import { database } from "@/db/connection";\nexport const db = database();\n';
    expect(await broken("app/page.tsx", code)).toEqual([]);
    expect(await broken("components/ui/button.tsx", code)).toEqual(["vigil/imports"]);
  });
});

test.each([
  ["app/page.tsx", 'export const a = db.selectFrom("games");', "no-restricted-syntax"],
  ["lib/engine/step.ts", "export const a = Date.now();", "no-restricted-globals"],
  ["lib/engine/step.ts", "export const a = crypto.randomUUID();", "no-restricted-globals"],
  ["lib/rulesets/curse/cards.ts", "export const a = Math.random();", "no-restricted-properties"],
  ["tests/a.test.ts", "export const a: any = 1;", "@typescript-eslint/no-explicit-any"],
  ["lib/log.ts", "export const a = [1][0]!;", "@typescript-eslint/no-non-null-assertion"],
  ["lib/log.ts", "export const a = () => 1;", "@typescript-eslint/explicit-module-boundary-types"],
])("in %s, `%s` breaks %s", async (file, code, rule) => {
  expect(await broken(file, code)).toEqual([rule]);
});

test("a switch in the source must cover its union", async () => {
  const code = `export function f(suit: "hearts" | "clubs"): void {
    switch (suit) { case "hearts": return; }
  }`;
  expect(await broken("db/migrate.ts", code, new ESLint())).toEqual([
    "@typescript-eslint/switch-exhaustiveness-check",
  ]);
});
