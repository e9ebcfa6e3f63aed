export const TOWN_PICTURE = "town";

/** The key that a passage of prose is saved under. */
export function passageKey(kind: "backstory" | "notes" | "stakes", id: string): string {
  return `${kind}:${id}`;
}

/** Hints that say who reads a prose field. */
export const READ_BY_ALL = { hint: ["Everyone can read this."] };
export const READ_BY_MC = { hint: ["Only the MC can read this, and whoever is MC later."] };
