import { describeError, framesOf, log, type Level } from "./log";

/** `table`, `group`, `count` and the rest print through these. */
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
 * Turns whatever else this process would print into our log lines. Next prints an uncaught error
 * whole, and Postgres's errors quote rows, so a line keeps who called and none of what they said.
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
