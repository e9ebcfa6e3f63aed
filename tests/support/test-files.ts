import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

const TESTS = path.resolve(import.meta.dirname, "..");

/** Ways of changing a module, a global or the environment that setup.ts cannot undo. */
const CHANGES_GLOBALS =
  /\bvi\.(mock|doMock|resetModules|stubEnv)\(|\b(globalThis|process\.env)\.\w+ =[^=]|Object\.assign\((globalThis|process\.env)/;

/** The long searches, and the tests that start whole programs. `npm test` leaves them for a release. */
const SLOW = [
  "components/every-move.test.tsx",
  "db/embedded.test.ts",
  "pace/silence.test.ts",
  "platform/health.test.ts",
  "practice/guided-at-length.test.ts",
  "rulesets/curse/simulation.test.ts",
  "rulesets/monsterhearts/every-option.test.ts",
  "rulesets/monsterhearts/simulation.test.ts",
  "scripts/doctor.test.ts",
  "scripts/start.test.ts",
  "scripts/vigil.test.ts",
].map((name) => `tests/${name}`);

/**
 * Every test file, and whether it needs isolation or a database, going by its and its helpers'
 * source.
 */
export function testFiles() {
  return readdirSync(TESTS, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.test\.tsx?$/.test(name))
    .map((name) => {
      const text = [...withHelpers(path.join(TESTS, name)).values()].join("\n");
      const file = `tests/${name.replaceAll(path.sep, "/")}`;
      return {
        file,
        isSlow: SLOW.includes(file),
        needsIsolation: CHANGES_GLOBALS.test(text),
        usesDatabase: /\b(testDatabase|emptyDatabaseOn|TEST_DATABASE_URL)\b/.test(text),
      };
    });
}

function withHelpers(file: string, found = new Map<string, string>()) {
  const text = readFileSync(file, "utf8");
  found.set(file, text);
  for (const [, name = ""] of text.matchAll(/from "((?:\.|@\/tests\/)[^"]*)"/g)) {
    const base = path.resolve(path.dirname(file), name.replace(/^@\/tests/, TESTS));
    const helper = [".ts", ".tsx", "/index.ts", ""].map((end) => base + end).find(isFile);
    if (helper?.startsWith(TESTS) && !found.has(helper)) withHelpers(helper, found);
  }
  return found;
}

function isFile(file: string) {
  return existsSync(file) && statSync(file).isFile();
}
