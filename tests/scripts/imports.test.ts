import { symlinkSync } from "node:fs";
import path from "node:path";
import { cruise } from "dependency-cruiser";
import { expect, test } from "vitest";
import config from "@/.dependency-cruiser.mjs";
import { folderWith } from "../support/folder";

/** The rules that a project of these files breaks. Each file is given with its source. */
async function brokenBy(files: Record<string, string>) {
  const baseDir = folderWith(files);
  symlinkSync(path.resolve("node_modules"), path.join(baseDir, "node_modules"));
  const { tsConfig: _, ...options } = config.options!;
  const ruleSet = { forbidden: config.forbidden, options };
  const { output } = await cruise(
    Object.keys(files),
    { ...options, ruleSet, validate: true, baseDir, preserveSymlinks: true },
    { alias: { "@": baseDir } },
  );
  if (typeof output === "string") throw new Error(output);
  return [...new Set(output.summary.violations.map(({ rule }) => rule.name))];
}

const importing = (target: string) => `import { a } from "${target}";\nexport const b = a;\n`;

/** `target` is a package, or a file of the project's without its extension. */
function brokenByImport(file: string, target: string) {
  const isOurs = /^(app|components|db|lib|tests)\//.test(target);
  if (!isOurs) return brokenBy({ [file]: importing(target) });
  return brokenBy({ [file]: importing(`@/${target}`), [`${target}.ts`]: "export const a = 1;" });
}

test.each([
  ["app/page.tsx", "components/ui/button"],
  ["app/page.tsx", "lib/seats/invite"],
  ["app/page.tsx", "db/connection"],
  ["components/ui/button.tsx", "lib/rulesets/registry"],
  ["components/curse/mat.tsx", "lib/rulesets/curse/cards"],
  ["components/curse/mat.tsx", "components/table/screens"],
  ["components/registry.ts", "components/curse/mat"],
  ["lib/rulesets/registry.ts", "lib/rulesets/curse/index"],
  ["lib/rulesets/curse/removal/suits.ts", "lib/rulesets/curse/core/cards"],
  ["lib/rulesets/curse/cards.ts", "lib/engine/ruleset"],
  ["lib/engine/step.ts", "zod"],
  ["lib/commands.ts", "lib/seats/invite"],
  ["lib/pace/tick.ts", "lib/transaction/transact"],
  ["lib/seats/invite.ts", "db/tables"],
  ["lib/seats/invite.ts", "kysely"],
  ["lib/platform/log.ts", "lib/platform/settings"],
  ["tests/rules.test.ts", "lib/rulesets/curse/cards"],
  ["scripts/simulator/audits/curse.ts", "lib/rulesets/curse/cards"],
])("%s may import %s", async (file, target) => {
  expect(await brokenByImport(file, target)).toEqual([]);
});

test.each([
  ["components/ui/button.tsx", "app/actions", "layers"],
  ["lib/seats/invite.ts", "components/ui/button", "layers"],
  ["db/connection.ts", "lib/platform/settings", "layers"],
  ["lib/seats/invite.ts", "tests/support/database", "layers"],
  ["scripts/seed.ts", "tests/support/game", "layers"],
  ["lib/game/turns.ts", "lib/transaction/transact", "imports-point-down"],
  ["lib/game/turns.ts", "lib/timeline/page", "imports-point-down"],
  ["lib/seats/invite.ts", "lib/awards/claim", "imports-point-down"],
  ["lib/seats/invite.ts", "lib/commands", "imports-point-down"],
  ["lib/engine/step.ts", "lib/rulesets/registry", "imports-point-down"],
  ["lib/platform/settings.ts", "lib/accounts/session", "imports-point-down"],
  ["components/curse/mat.tsx", "components/table/live", "imports-point-down"],
  ["components/timeline/post.tsx", "components/table/live", "imports-point-down"],
  ["components/ui/form.tsx", "components/seat/context", "imports-point-down"],
  ["app/page.tsx", "lib/utils/misc", "folder-has-no-tier"],
  ["app/page.tsx", "kysely", "queries-belong-in-lib"],
  ["app/page.tsx", "db/tables", "queries-belong-in-lib"],
  ["components/ui/button.tsx", "kysely/helpers/postgres", "queries-belong-in-lib"],
  ["components/ui/button.tsx", "db/connection", "queries-belong-in-lib"],
  ["lib/engine/step.ts", "node:crypto", "rules-are-pure"],
  ["lib/engine/step.ts", "fs", "rules-are-pure"],
  ["lib/engine/step.ts", "db/tables", "rules-are-pure"],
  ["lib/rulesets/curse/cards.ts", "react", "rules-are-pure"],
  ["lib/rulesets/curse/cards.ts", "lib/platform/log", "rules-are-pure"],
  ["lib/seats/invite.ts", "lib/rulesets/curse/index", "ruleset-is-private"],
  ["lib/rulesets/other/moves.ts", "lib/rulesets/curse/cards", "ruleset-is-private"],
  ["app/page.tsx", "components/curse/mat", "ruleset-is-private"],
  ["components/timeline/entry.tsx", "components/curse/mat", "ruleset-is-private"],
  ["scripts/seed.ts", "lib/rulesets/curse/cards", "ruleset-is-private"],
  ["app/page.tsx", "lib/games/sight", "old-path-is-for-outside-rulesets"],
  ["app/page.tsx", "./missing", "no-unresolved"],
])("%s may not import %s", async (file, target, rule) => {
  expect(await brokenByImport(file, target)).toContain(rule);
});

test.each([
  'import { a } from "../seats/../../app/actions";',
  'export * from "@/app/actions";',
  'export { a } from "@/app/actions";',
  'export const a = import("@/app/actions");',
  'export type A = import("@/app/actions").A;',
  'import type { A } from "@/app/actions";\nexport type B = A;',
])("%s is an import too", async (code) => {
  expect(await brokenBy({ "lib/game/turns.ts": code, "app/actions.ts": "" })).toEqual(["layers"]);
});

test("two files may not import each other, even for their types", async () => {
  const files = {
    "lib/game/a.ts": 'import type { B } from "./b";\nexport type A = B[];',
    "lib/game/b.ts": 'import type { A } from "./a";\nexport type B = { a: A };',
  };
  expect(await brokenBy(files)).toEqual(["no-file-circles"]);
});

test("two folders may not import each other, even through different files", async () => {
  const files = {
    "lib/mail/letters/a.ts": importing("../outbox/b"),
    "lib/mail/letters/b.ts": "",
    "lib/mail/outbox/a.ts": importing("../letters/b"),
    "lib/mail/outbox/b.ts": "",
  };
  expect(await brokenBy(files)).toEqual(["no-folder-circles"]);
});
