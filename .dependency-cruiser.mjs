// Who may import what. `npm run lint:imports` checks it; docs/architecture.md explains it.
import { readdirSync } from "node:fs";

const RULESETS = readdirSync(new URL("lib/rulesets", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** Each list is top down. A folder imports only from lower lines, never from its own line. */
const TIERS = {
  lib: [
    ["commands.ts", "operator", "table", "practice", "games"],
    ["accounts", "doctor", "starters", "pace"],
    ["mail", "desk", "recruiting"],
    ["seats", "play", "awards", "safety", "book"],
    ["timeline", "pitch"],
    ["transaction"],
    ["quotes"],
    ["game", "limits"],
    ["rulesets", "platform"],
    ["engine", "prose"],
  ],
  components: [
    ["table"],
    ["registry.ts"],
    RULESETS,
    ["desk"],
    ["timeline", "scenes", "membership", "recruiting", "starters", "book"],
    ["offers", "awards"],
    ["composer"],
    ["drafts", "pitch", "characters", "search", "safety", "pace", "mail"],
    ["seat", "accounts", "operator", "front-page", "guide", "rules"],
    ["ui"],
  ],
};

const TESTS = "^(tests|e2e)/";
const PURE = "^lib/(engine|rulesets)/";
const PURE_PACKAGES = ["zod"];
const DATABASE_PACKAGES = ["kysely", "pg", "@vercel/postgres", "@electric-sql/pglite"];
/** The types that a ruleset's screens implement. Their path is released, so it stays in table/. */
const SCREENS = "^components/table/screens[.]ts$";
/** The simulator's audits, the fuzzer and the measure of curse's plans have to look into a ruleset. */
const RULESET_TOOLS = "^(scripts/simulator/audits/|scripts/fuzzer/|bench/plans)";
const REGISTRIES = "^(lib/rulesets|components)/registry[.]ts$";

/**
 * @param {string} root
 * @param {string[]} names
 */
const anyOf = (root, names) => `^${root}/(${names.join("|")})(/|$)`;

/**
 * @param {string} root
 * @param {string[][]} tiers
 * @returns {import("dependency-cruiser").IForbiddenRuleType[]}
 */
function tierRules(root, tiers) {
  return [
    ...tiers.map((tier, index) => ({
      name: "imports-point-down",
      comment: `Inside ${root}/, imports point down: ${tiers.map((it) => it.join(", ")).join(" → ")}.`,
      from: { path: anyOf(root, tier) },
      to: {
        path: anyOf(root, tiers.slice(0, index + 1).flat()),
        pathNot: [`^${root}/$1(/|$)`, SCREENS],
      },
    })),
    {
      name: "folder-has-no-tier",
      comment: "Give this folder its line in .dependency-cruiser.mjs.",
      from: {},
      to: { path: `^${root}/`, pathNot: anyOf(root, tiers.flat()) },
    },
  ];
}

/** @type {import("dependency-cruiser").IForbiddenRuleType[]} */
const rules = [
  { name: "no-file-circles", from: {}, to: { circular: true } },
  { name: "no-folder-circles", scope: "folder", from: {}, to: { circular: true } },
  { name: "no-unresolved", from: {}, to: { couldNotResolve: true } },

  ...Object.entries({
    app: [],
    components: ["app"],
    lib: ["app", "components"],
    db: ["app", "components", "lib"],
  }).map(([layer, above]) => ({
    name: "layers",
    comment: "Imports point one way: app → components → lib → db. None imports tests or tools.",
    from: { path: `^${layer}/` },
    to: { path: `^(${[...above, "tests", "e2e", "scripts", "bench"].join("|")})/` },
  })),
  {
    name: "layers",
    comment: "Tests and benchmarks use the tools in scripts/, so the tools can't use them.",
    from: { path: "^(bin|scripts)/" },
    to: { path: [TESTS, "^bench/"] },
  },
  ...Object.entries(TIERS).flatMap(([root, tiers]) => tierRules(root, tiers)),

  {
    name: "queries-belong-in-lib",
    comment: "Of db/, app imports only the connection, and components nothing.",
    from: { path: "^(app|components)/" },
    to: { path: ["^db/(?!connection[.]ts$)", anyOf("node_modules", DATABASE_PACKAGES)] },
  },
  { name: "queries-belong-in-lib", from: { path: "^components/" }, to: { path: "^db/connection" } },
  {
    name: "rules-are-pure",
    comment: "The engine and the rulesets use no database, settings, log or framework.",
    from: { path: PURE },
    to: { pathNot: [PURE, "^lib/prose/", anyOf("node_modules", PURE_PACKAGES)] },
  },
  {
    name: "old-path-is-for-outside-rulesets",
    comment: "Import lib/game/seat-view.ts.",
    from: { pathNot: "^tests/third-ruleset/" },
    to: { path: "^lib/games/" },
  },
  ...RULESETS.map((name) => ({
    name: "ruleset-is-private",
    comment: "Only a ruleset's own folders, and its own tools, import it. Go through a registry.",
    from: { pathNot: [ownedBy(name), REGISTRIES, RULESET_TOOLS, TESTS] },
    to: { path: ownedBy(name) },
  })),
];

/** @param {string} ruleset */
function ownedBy(ruleset) {
  return `^(lib/rulesets|components)/${ruleset}/`;
}

/** @type {import("dependency-cruiser").IConfiguration} */
const config = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    // The benchmark's peer is a package of its own.
    exclude: { path: "^bench/peer/" },
    // A circle of types is as hard to read as any other.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};

export default config;
