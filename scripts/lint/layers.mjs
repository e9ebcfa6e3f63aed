/* Who may import what. Paths are relative to the project, with forward slashes and no extension. */

const LAYERS = ["app", "components", "lib", "db"];

/** The folders of lib, top down. Folders on one line do not import each other. */
const LIB_TIERS = [
  ["jobs"],
  ["commands"],
  ["notify"],
  ["story"],
  ["timeline"],
  ["games"],
  ["rulesets"],
  ["engine"],
  ["auth", "prose"],
];

const REGISTRIES = ["lib/rulesets/registry", "components/registry"];
const PURE = /^lib\/(engine|rulesets)\//;
const PURE_MAY_IMPORT = /^(lib\/(engine|rulesets|prose)(\/|$))/;
const PURE_PACKAGES = /^zod(\/|$)/;
const DATABASE_PACKAGES = /^(kysely|pg|@vercel\/postgres|@electric-sql\/pglite)(\/|$)/;

/**
 * Why a file may not import a package, if it may not.
 * @param {string} from
 * @param {string} name
 */
export function packageRefusal(from, name) {
  if (PURE.test(from) && !PURE_PACKAGES.test(name)) {
    return "The engine and the rulesets are pure: the only package they import is zod.";
  }
  if (/^(app|components)\//.test(from) && DATABASE_PACKAGES.test(name)) {
    return "Queries belong in lib, not in app or components.";
  }
  return undefined;
}

/**
 * Why a file may not import another of the project's, if it may not.
 * @param {string} from
 * @param {string} to
 * @param {string[]} names What it takes: exported names, or "*" for all of them.
 * @param {string[]} rulesets
 */
export function fileRefusal(from, to, names, rulesets) {
  return rulesetRefusal(from, to, rulesets) ?? layerRefusal(from, to, names);
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} rulesets
 */
function rulesetRefusal(from, to, rulesets) {
  /** @param {string} file */
  const owner = (file) =>
    rulesets.find((name) =>
      [`lib/rulesets/${name}/`, `components/${name}/`].some((own) => `${file}/`.startsWith(own)),
    );
  if (
    !owner(to) ||
    owner(to) === owner(from) ||
    REGISTRIES.includes(from) ||
    from.startsWith("scripts/simulator/audits/")
  )
    return undefined;
  return `Only ${owner(to)}'s own folders and the registries may import it. Go through a registry.`;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} names
 */
function layerRefusal(from, to, names) {
  const [fromLayer = "", toLayer = ""] = [from, to].map((file) => file.split("/")[0]);
  if (!LAYERS.includes(fromLayer)) return undefined;
  if (PURE.test(from) && !PURE_MAY_IMPORT.test(to)) {
    return "The engine and the rulesets are pure: they import no database, settings or log.";
  }
  if (["tests", "e2e", "scripts", "bench"].includes(toLayer)) {
    return `The app does not import from ${toLayer}.`;
  }
  if (LAYERS.includes(toLayer) && LAYERS.indexOf(toLayer) < LAYERS.indexOf(fromLayer)) {
    return `Imports point one way: ${LAYERS.join(" → ")}.`;
  }
  if (toLayer === "db" && (fromLayer === "app" || fromLayer === "components")) {
    const handleOnly = to === "db/connection" && names.every((name) => name === "database");
    if (fromLayer === "app" && handleOnly) return undefined;
    return "Queries belong in lib. Of db, app imports only `database`, and components nothing.";
  }
  return fromLayer === "lib" && toLayer === "lib" ? libRefusal(from, to) : undefined;
}

/**
 * @param {string} from
 * @param {string} to
 */
function libRefusal(from, to) {
  const [importer, imported] = [placeInLib(from), placeInLib(to)];
  if (importer.folder === imported.folder) return undefined;
  const unlisted = [importer, imported].find(({ tier }) => tier === -1);
  if (unlisted) return `Give lib/${unlisted.folder} its place in scripts/lint/layers.mjs.`;
  if (importer.tier < imported.tier) return undefined;
  const order = LIB_TIERS.map((tier) => tier.join(" and ")).join(" → ");
  return `Inside lib, imports point down: ${order} → the files directly in lib.`;
}

/** @param {string} file */
function placeInLib(file) {
  const [, name = "", ...rest] = file.split("/");
  const tier = LIB_TIERS.findIndex((folders) => folders.includes(name));
  const isSingleFile = tier === -1 && rest.length === 0;
  return isSingleFile ? { folder: "", tier: LIB_TIERS.length } : { folder: name, tier };
}
