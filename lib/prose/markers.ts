import type { StateInline } from "markdown-it";
import { characterAt, characterBefore, isWordCharacter } from "./characters";
import { matchHere } from "./parse-state";
import { ANGLE_BARS } from "./tags";

export type Mark = "em" | "strong" | "s" | "u" | "aside" | "spoiler";

/**
 * A delimiter such as "*" or "[b]". It is markup if it pairs with another, and text if it doesn't.
 */
export type Marker = {
  /** Only markers with the same key pair up directly. */
  key: string;
  marks: Mark[];
  opens: boolean;
  closes: boolean;
  /** For a "||" that turns out to have no partner: whether it follows its words, or leads them. */
  looksLikeEnd?: boolean;
};

const TAG_MARKS: Record<string, Mark> = { b: "strong", i: "em", s: "s", u: "u" };
const RUN_MARKS: Record<string, Mark[]> = {
  "*": ["em"],
  "**": ["strong"],
  "***": ["em", "strong"],
  _: ["em"],
  __: ["strong"],
  ___: ["em", "strong"],
  "~~": ["s"],
};

const FORUM_TAG = /\[(\/?)([bisu])\]/iy;
const ANGLE_BAR = new RegExp(ANGLE_BARS, "y");
const RUN = /([*_~|()｜（）])\1*/y;
/**
 * The start of a censored word such as "d***". These stems are not English words, so the stars
 * after them don't close emphasis.
 */
const CENSORED_STEM = /\s(?:[b-hj-z]|sh|fu)$/;

function markerOfRun(run: string, src: string, start: number): Marker | null {
  const before = characterBefore(src, start);
  const after = characterAt(src, start + run.length);
  if (run.startsWith("||")) {
    const looksLikeEnd = /\S/.test(before) && !/[\p{L}\p{N}*_[]/u.test(after);
    return { key: "||", marks: ["spoiler"], opens: true, closes: true, looksLikeEnd };
  }
  if (run === "((" || run === "))") {
    // Neither ":((" nor "f((x))" starts an aside.
    const opens = run === "((" && !isWordCharacter(before) && !/[:;=]/.test(before);
    return { key: "((", marks: ["aside"], opens, closes: run === "))" };
  }
  const marks = RUN_MARKS[run];
  if (!marks) return null;
  const isCensored = run === "***" && CENSORED_STEM.test(src.slice(Math.max(0, start - 3), start));
  // In "**Agnes:**Stay down." the writer has only left out a space.
  const endsLabel = run.startsWith("*") && /[:：.,!?]/.test(before);
  return {
    key: run,
    marks,
    opens: /\S/.test(after) && !isWordCharacter(before),
    closes: /\S/.test(before) && (!isWordCharacter(after) || endsLabel) && !isCensored,
  };
}

function push(state: StateInline, typed: string, found: Marker | null): true {
  if (found) Object.assign(state.push("marker", "", 0), { content: typed, meta: found });
  else state.pending += typed;
  state.pos += typed.length;
  return true;
}

export function marker(state: StateInline): boolean {
  const [tag, slash, letter = ""] = matchHere(FORUM_TAG, state) ?? [];
  const mark = TAG_MARKS[letter.toLowerCase()];
  if (tag && mark) {
    return push(state, tag, { key: `[${mark}]`, marks: [mark], opens: !slash, closes: !!slash });
  }
  const bar = matchHere(ANGLE_BAR, state)?.[0];
  if (bar) {
    const opens = bar === ">!";
    const half: Marker = { key: "||", marks: ["spoiler"], opens, closes: !opens };
    return push(state, bar, { ...half, looksLikeEnd: !opens });
  }
  const run = matchHere(RUN, state)?.[0];
  if (!run) return false;
  // A Japanese or Chinese keyboard types the full-width forms.
  const ascii = run.normalize("NFKC");
  // In "((see (this)))" only the last two brackets close the aside.
  if (ascii.startsWith(")))")) return push(state, run.slice(2), null);
  return push(state, run, markerOfRun(ascii, state.src, state.pos));
}
