import { readdirSync } from "node:fs";
import path from "node:path";
import { inProject, root } from "../launcher/project.mjs";
import { fileRefusal, packageRefusal } from "./layers.mjs";

const rulesets = readdirSync(inProject("lib/rulesets"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/**
 * Holds every kind of import to layers.mjs, whether it is written with `@/` or as a relative path.
 * @type {import("eslint").Rule.RuleModule}
 */
export const importsRule = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const from = projectPath(context.filename);

    /**
     * @param {import("estree").Node | null | undefined} source
     * @param {string[]} names
     */
    function check(source, names = ["*"]) {
      if (source?.type !== "Literal" || typeof source.value !== "string") return;
      const file = resolve(source.value, context.filename);
      const message = file
        ? fileRefusal(from, projectPath(file), names, rulesets)
        : packageRefusal(from, source.value);
      if (message) context.report({ node: source, message });
    }

    return {
      ImportDeclaration: (node) => check(node.source, node.specifiers.map(importedName)),
      ExportNamedDeclaration: (node) => check(node.source),
      ExportAllDeclaration: (node) => check(node.source),
      ImportExpression: (node) => check(node.source),
      /** @param {{ source?: import("estree").Node }} node */
      TSImportType: (node) => check(node.source),
    };
  },
};

/** @param {import("estree").ImportDeclaration["specifiers"][number]} specifier */
function importedName(specifier) {
  const named = specifier.type === "ImportSpecifier" && specifier.imported;
  return named && named.type === "Identifier" ? named.name : "*";
}

/**
 * The file that a specifier points at, or undefined for a package.
 * @param {string} specifier
 * @param {string} importer
 */
function resolve(specifier, importer) {
  if (specifier.startsWith("@/")) return inProject(specifier.slice(2));
  return specifier.startsWith(".") ? path.resolve(path.dirname(importer), specifier) : undefined;
}

/** @param {string} file */
function projectPath(file) {
  const relative = path.relative(root, file).replaceAll(path.sep, "/");
  return relative.replace(/\.[cm]?[jt]sx?$/, "");
}
