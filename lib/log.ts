/**
 * One JSON line per failure. An error's message may quote a query's values, and so someone's
 * prose or secrets: only its name, code and stack frames are kept.
 */
export function logError(what: string, error: unknown, ids: Record<string, string> = {}): void {
  const details =
    error instanceof Error
      ? {
          error: error.name,
          code: "code" in error ? String(error.code) : undefined,
          at: error.stack?.match(/(?<=^\s+at ).*/gm)?.slice(0, 6),
        }
      : { error: typeof error };
  console.error(JSON.stringify({ level: "error", what, ...ids, ...details }));
}
