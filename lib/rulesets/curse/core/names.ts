import type { reference } from "../reference";

/** The name of a rule in the reference, such as "removal.suits". Citing any other won't compile. */
export type RuleName = (typeof reference.chapters)[number]["rules"][number]["name"];

/** A kind of turn. Each has a row among the reference's safe defaults. */
export type TurnKind = (typeof reference.defaults)[number]["kind"];
