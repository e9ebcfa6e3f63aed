export const FORMAT = "vigil-monsterhearts-skin";
/** Raise it when a field is added or changes, and keep reading every earlier one. */
export const VERSION = 1;
/** Room for the largest Skin, deeply indented and in UTF-16. */
export const MAX_FILE_BYTES = 250_000;

/** The file can't be parsed, so its fields can't be checked. The message is shown to the player. */
export class UnreadableFileError extends Error {}

/** A name without case or separators, so that `sexMove`, `Sex Move` and `sex_move` match. */
export function canonicalName(name: PropertyKey): string {
  return String(name)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.\p{Dash}]/gu, "");
}
