import type { Env, StateInline } from "markdown-it";

export const MAX_DEPTH = 20;

export interface Mentionable {
  id: string;
  name: string;
}

/** What the dialect's rules share while they read one text. */
export interface ParseState extends Env {
  /** Longest name first. */
  mentionable: Mentionable[];
  /** How many quotes and folds enclose the current block. */
  depth: number;
  tooDeep: boolean;
  inLink: boolean;
}

export function parseStateOf(state: { env: Env }): ParseState {
  return state.env as ParseState;
}

/** Matches a sticky pattern where the inline parser stands. */
export function matchHere(pattern: RegExp, state: StateInline): RegExpExecArray | null {
  pattern.lastIndex = state.pos;
  return pattern.exec(state.src);
}
