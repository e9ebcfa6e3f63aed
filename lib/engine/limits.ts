import { z } from "zod";
import { MAX_LABEL, MAX_PROSE } from "./sizes";

export * from "./sizes";

/** Removes NUL and replaces lone surrogates. Postgres refuses both, and the text would be lost. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").replace(/\p{Surrogate}/gu, "\uFFFD");
}

/** One short line, such as a name or a Scope, with its white space collapsed. It may be empty. */
export const optionalLabel = z
  .string()
  .overwrite((text) => storable(text).replace(/\s+/g, " ").trim())
  .max(MAX_LABEL, `can be at most ${MAX_LABEL} characters long`);

export const label = optionalLabel.min(1, "can't be empty");

/** Markdown, which may be empty. */
export const optionalProse = z
  .string()
  .overwrite((text) => (text.trim() === "" ? "" : storable(text)))
  .max(MAX_PROSE, `can be at most ${MAX_PROSE.toLocaleString("en")} characters long`);

export const prose = optionalProse.min(1, "can't be empty");
