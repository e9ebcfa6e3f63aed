declare global {
  /** Writes to stderr. It is set once log-console.ts has replaced `console.error`. */
  var vigilLogWriter: ((line: string) => void) | undefined;
}

export type Level = "info" | "warn" | "error";

/** One JSON line. `what` is fixed text and `fields` are ids and codes: never anyone's words. */
export function log(level: Level, what: string, fields: object = {}): void {
  const line = JSON.stringify({ time: new Date().toISOString(), level, what, ...fields });
  (globalThis.vigilLogWriter ?? console.error)(line);
}

export function logError(what: string, error: unknown, ids: Record<string, string> = {}): void {
  log("error", what, { ...ids, ...describeError(error) });
}

/**
 * An error's message may quote a query's values, and so someone's prose or secrets: only its name,
 * codes and stack frames are kept.
 */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { error: typeof error };
  const { digest, __NEXT_ERROR_CODE } = error as { digest?: unknown; __NEXT_ERROR_CODE?: unknown };
  return {
    error: error.name,
    code: codeOf(error) ?? codeOf(error.cause) ?? plainCode(__NEXT_ERROR_CODE),
    digest: plainCode(digest),
    at: framesOf(error).slice(0, 6),
  };
}

/** A stack starts with the message, whose own lines may look like frames. */
export function framesOf({ stack = "", message }: Error): string[] {
  const start = stack.indexOf(message);
  const rest = start < 0 ? stack : stack.slice(start + message.length);
  return rest.match(/(?<=^ {4}at ).*(:\d+:\d+|<anonymous>)\)?$/gm) ?? [];
}

function codeOf(error: unknown): string | undefined {
  return error instanceof Object && "code" in error ? plainCode(error.code) : undefined;
}

function plainCode(code: unknown): string | undefined {
  return /^[A-Z0-9_@]{1,40}$/.test(String(code)) ? String(code) : undefined;
}
