import { z } from "zod";

/** Ids come from URLs, and Postgres answers a malformed one with an error instead of no rows. */
export function isId(text: unknown): text is string {
  return typeof text === "string" && z.regexes.guid.test(text);
}
