import type { REFERENCE_CHAPTERS, SAFE_DEFAULTS } from "../reference";

/** The name of a rule in the reference. Citing any other name fails to compile. */
export type RuleName = (typeof REFERENCE_CHAPTERS)[number]["rules"][number]["name"];

/** A kind of turn that has a row among the reference's safe defaults. */
export type TurnKind = (typeof SAFE_DEFAULTS)[number][0];
