import { parseProse } from "./parse";
import { MAX_DEPTH } from "./parse-state";

/**
 * Why this text can't be posted, or `null`. It parses the whole text, so check the length first.
 */
export function proseProblem(body: string): string | null {
  if (!parseProse(body).tooDeep) return null;
  return `Quotes, folds and emphasis can be nested at most ${MAX_DEPTH} deep.`;
}
