import { logError } from "./log";
import { refuse, type Refused } from "./result";

export const DATABASE_AWAY = refuse(
  "unavailable",
  "Vigil can't reach its database just now. Your words are kept: try again in a moment.",
);

const DISK_FULL = refuse(
  "unavailable",
  "Vigil's disk is full, so nothing can be saved. Your words are kept: tell whoever runs this site.",
);

const MID_UPGRADE = refuse(
  "unavailable",
  "This game needs a newer Vigil than the one that answered. Your words are kept: try again in a moment.",
);

/** Matched by name, not `instanceof`: each of Next's bundles has its own copy of these classes. */
const REFUSALS = new Map([
  ["DatabaseUnavailableError", DATABASE_AWAY],
  ["DiskFullError", DISK_FULL],
  ["NewerGameError", MID_UPGRADE],
]);

/** Whether an error is temporary, so that the same request may work later. */
export function isUnavailable(error: unknown): error is Error {
  return error instanceof Error && REFUSALS.has(error.name);
}

/** Logs a temporary error and turns it into a refusal. Rethrows any other error. */
export function unavailable(error: unknown): Refused {
  const refusal = isUnavailable(error) && REFUSALS.get(error.name);
  if (!refusal) throw error;
  logError("A request was turned away", error);
  return refusal;
}
