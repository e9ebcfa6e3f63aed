import { describeError, framesOf, log, type Level } from "./log";

/** The console's other methods (`table`, `group`, `count`…) print through these. */
const LEVELS = {
  debug: "info",
  dir: "info",
  dirxml: "info",
  log: "info",
  info: "info",
  warn: "warn",
  error: "error",
} as const satisfies Record<string, Level>;

/**
 * Redirects `console` to our JSON log, keeping the stack and dropping the text. Next prints
 * uncaught errors whole, and Postgres's errors quote rows, which may hold someone's prose or
 * secrets.
 */
export function structureConsole(): void {
  if (globalThis.vigilLogWriter) return;
  globalThis.vigilLogWriter = (line) => process.stderr.write(`${line}\n`);
  // Node prints its own warnings, such as a library's deprecated call, through `console.error`.
  process.removeAllListeners("warning");
  process.on("warning", (warning) => log("warn", "Node warns", describeError(warning)));
  for (const [method, level] of Object.entries(LEVELS)) {
    console[method as keyof typeof LEVELS] = (...said: unknown[]): void => {
      const error = said.find((each) => each instanceof Error);
      const details = error ? describeError(error) : { at: framesOf(new Error()).slice(1, 5) };
      log(level, `console.${method}`, details);
    };
  }
}
