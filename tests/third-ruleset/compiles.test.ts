import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import * as released from "./game/released-exports";

const ROOT = path.resolve(import.meta.dirname, "../..");

test("a ruleset written against the released contract compiles under the project's options", () => {
  const { config } = ts.readConfigFile(path.join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const include = ["tests/third-ruleset/game"];
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(
    { ...config, include },
    ts.sys,
    ROOT,
  );
  expect(fileNames.map((name) => path.basename(name))).toEqual(
    expect.arrayContaining(["registry-lines.ts", "released-exports.ts", "screens.tsx"]),
  );

  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram(fileNames, { ...options, incremental: false }, host);
  // Only the ruleset's own files are checked. `npm run typecheck` covers what they import.
  const diagnostics = fileNames.flatMap((name) => {
    const file = program.getSourceFile(name)!;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  });
  const all = [...errors, ...program.getOptionsDiagnostics(), ...diagnostics];
  expect(ts.formatDiagnostics(all, host)).toBe("");
});

test("every value that the released contract exports is there at run time", () => {
  const values = Object.entries(released);
  expect(values).toHaveLength(39);
  expect(values.filter(([, value]) => value === undefined)).toEqual([]);
});
