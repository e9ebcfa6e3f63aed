export const TOWN_PICTURE = "town";

/** The key that a passage of prose is saved under. */
export function passageKey(kind: "backstory" | "notes" | "stakes", id: string): string {
  return `${kind}:${id}`;
}
