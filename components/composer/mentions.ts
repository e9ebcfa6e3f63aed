import { plainForm } from "@/lib/prose/characters";
import type { Mentionable } from "@/lib/prose/parse-state";

const MOST_SUGGESTED = 5;
const BEGUN = /(?<![\p{L}\p{N}\\])[@＠]([^@＠\n]{0,40})$/u;

export interface Suggestions {
  /** Where the "@" stands. */
  start: number;
  names: string[];
}

/** The names that could finish a mention begun just before the caret, by any of their words. */
export function suggest(beforeCaret: string, people: readonly Mentionable[]): Suggestions | null {
  const typed = BEGUN.exec(beforeCaret.slice(-42))?.[1];
  if (typed === undefined) return null;
  const begun = plainForm(typed);
  const names = [...new Set(people.map(({ name }) => name))].filter((name) =>
    ` ${plainForm(name)}`.includes(` ${begun}`),
  );
  // Offer nothing once a whole name is typed, so that Enter starts a new line again.
  if (names.every((name) => name.toLowerCase() === typed.toLowerCase())) return null;
  return { start: beforeCaret.length - typed.length - 1, names: names.slice(0, MOST_SUGGESTED) };
}
