import { UNPOOLED } from "./plan.mjs";

/**
 * The setting that names the database to migrate, or undefined for the embedded one.
 * An unpooled URL comes first: a long transaction should not take up a place in the pool.
 * @param {import("./project.mjs").Environment} env
 */
export function migrationSetting(env) {
  const preferred = Object.entries(UNPOOLED).flatMap(([pooled, unpooled]) => [unpooled, pooled]);
  return preferred.find((name) => env[name]);
}

/**
 * An error's message, with the password in `url` masked.
 * @param {unknown} error
 * @param {string} [url]
 * @returns {string}
 */
export function reasonFor(error, url = "") {
  // Node reports one failure for each address of a host, under an error with no message.
  if (error instanceof AggregateError) return reasonFor(error.errors[0], url);
  const text = error instanceof Object && "message" in error ? String(error.message) : "";
  const password = /^[^/]*\/\/[^:]*:(.+)@/.exec(url)?.[1];
  return (password ? text.replaceAll(password, "***") : text) || "no reason was given";
}
