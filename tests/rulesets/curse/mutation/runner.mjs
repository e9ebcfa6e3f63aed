/*
 * A Stryker test runner for the rule tests. They are pure and quick, so nearly all of the cost of
 * running them under Vitest is starting a worker and importing the rules again for each mutant.
 * This bundles the same test files once, and runs them in one process with Vitest's own `expect`.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { compileFunction } from "node:vm";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { buildSync } from "esbuild";
import { expect } from "vitest";
import * as zod from "zod";

const FOLDER = "tests/rulesets/curse";
/** Random games are slow, and kill mutants only by luck. The reference has no mutants. */
const LEFT_OUT = ["simulation.test.ts", "reference.test.ts"];

const COVERAGE_CALL = /stryCov_\w+\("[^)]*\)/g;

/** A mutant that passes this many tests counts as surviving. A limit can only lower the score. */
const MAX_TESTS = Number(process.env.MUTATE_MAX_TESTS ?? Infinity);

const stryker = (globalThis.__stryker__ ??= {});

/** Vitest's snapshots need a Vitest worker, so this `expect` reads their files itself. */
function expectHere(received) {
  const value = (path) => {
    if (received !== readFileSync(join(FOLDER, path), "utf8")) throw new Error(`${path} differs`);
  };
  return Object.defineProperty(expect(received), "toMatchFileSnapshot", { value });
}

function bundle() {
  const files = readdirSync(FOLDER).filter(
    (name) => name.endsWith(".test.ts") && !LEFT_OUT.includes(name),
  );
  const { outputFiles } = buildSync({
    stdin: { contents: files.map((name) => `import "./${name}";`).join("\n"), resolveDir: FOLDER },
    // Otherwise esbuild works in the folder that it was imported from, outside Stryker's sandbox.
    absWorkingDir: process.cwd(),
    bundle: true,
    write: false,
    format: "cjs",
    platform: "node",
    alias: { "@": process.cwd() },
    external: ["vitest", "zod"],
  });
  return outputFiles[0].text;
}

/** Evaluates the rules and their tests afresh. */
function load(bundled) {
  const tests = [];
  const test = (name, run) => tests.push({ id: String(tests.length), name, run });
  test.each = (rows) => (name, run) => {
    for (const row of rows.map((it) => (Array.isArray(it) ? it : [it]))) {
      test(format(name, ...row), () => run(...row));
    }
  };
  bundled((name) => (name === "zod" ? zod : { test, expect: expectHere }));
  return tests;
}

async function failureOf(run) {
  try {
    await run();
    return null;
  } catch (error) {
    return String(error).slice(0, 200);
  }
}

class RuleTestRunner {
  static inject = [];
  killers = [];

  capabilities() {
    return { reloadEnvironment: true };
  }

  async init() {
    this.source = bundle();
    // Counting coverage is most of what instrumented code costs, and only the dry run needs it.
    this.bundled = compileFunction(this.source.replace(COVERAGE_CALL, "0"), ["require"]);
    this.tests = load(this.bundled);
  }

  async dryRun() {
    const tests = [];
    for (const { id, name, run } of load(compileFunction(this.source, ["require"]))) {
      const started = performance.now();
      stryker.currentTestId = id;
      const failureMessage = await failureOf(run);
      const timeSpentMs = performance.now() - started;
      tests.push({ id, name, timeSpentMs, status: failureMessage ? 1 : 0, failureMessage });
    }
    stryker.currentTestId = undefined;
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, mutantActivation, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 });
    let { tests } = this;
    if (mutantActivation === "static") {
      const failureMessage = await failureOf(() => (tests = load(this.bundled)));
      if (failureMessage) return { status: "killed", killedBy: [], failureMessage, nrOfTests: 0 };
    }
    // Neighbouring mutants tend to die by the same test, so the latest killers go first.
    const covering = testFilter ?? tests.map(({ id }) => id);
    const killers = this.killers.filter((id) => covering.includes(id)).slice(0, 20);
    const order = [...new Set([...killers, ...covering.toReversed()])].slice(0, MAX_TESTS);
    let nrOfTests = 0;
    for (const id of order) {
      nrOfTests++;
      const failureMessage = await failureOf(tests[id].run);
      if (!failureMessage) continue;
      if (stryker.hitCount > hitLimit) return { status: "timeout", reason: "It loops." };
      this.killers = [id, ...this.killers.filter((other) => other !== id)];
      return { status: "killed", killedBy: [id], failureMessage, nrOfTests };
    }
    return { status: "survived", nrOfTests };
  }
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, "rule-tests", RuleTestRunner),
];
