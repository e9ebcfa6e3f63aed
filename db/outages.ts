/** The database is down, unreachable or too slow. The failed write may still have been committed. */
export class DatabaseUnavailableError extends Error {
  override name = "DatabaseUnavailableError";
}

export class DiskFullError extends Error {
  override name = "DiskFullError";
  override message = "The database's disk is full. Make room on it, or enlarge it.";
}

/** Postgres's code for a full disk or quota. Neon gives it for a full plan too. */
export const DISK_FULL = "53100";

/** An error from Postgres has both. An error from the connection has no severity. */
export function postgresFields(error: unknown): { severity?: string; code?: string } {
  return Object(error) as object;
}
