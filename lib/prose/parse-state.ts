import type { Env, StateInline } from "markdown-it";

export const MAX_DEPTH = 20;

export interface Mentionable {
  id: string;
  name: string;
}

/** The state that the dialect's rules share while they parse one text. */
export interface ParseState extends Env {
  /** `plain` is the name's `plainForm`. */
  mentionable: (Mentionable & { plain: string })[];
  /** How many quotes and folds enclose the current block. */
  depth: number;
  tooDeep: boolean;
  inLink: boolean;
}

export function parseStateOf(state: { env: Env }): ParseState {
  return state.env as ParseState;
}

/** Runs a sticky or global pattern from the inline parser's position. */
export function matchHere(pattern: RegExp, state: StateInline): RegExpExecArray | null {
  pattern.lastIndex = state.pos;
  return pattern.exec(state.src);
}
