import type { MarkdownIt, StateInline } from "markdown-it";
import { isEscapable } from "./escapes";
import { bareLink, bracketedLink, forumLink } from "./links";
import { marker } from "./markers";
import { mention } from "./mentions";
import { matchHere } from "./parse-state";

const MAYBE_MARKUP = /[\n\\*_~|[()@｜（）＠]|![[<]|>!|https?:\/\//gi;

/**
 * Replaces markdown-it's text rule, which doesn't stop at the characters that this dialect adds.
 */
function plainText(state: StateInline): boolean {
  const end = matchHere(MAYBE_MARKUP, state)?.index ?? state.posMax;
  if (end === state.pos) return false;
  state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}

const EMOTICON = /(?<=¯)\\_\(ツ\)_|\*_\*|(?<=([-^;.=+]))_(?=\1)|(?<=>)_(?=<)/y;

function emoticon(state: StateInline): boolean {
  const typed = matchHere(EMOTICON, state)?.[0];
  if (!typed) return false;
  state.pending += typed;
  state.pos += typed.length;
  return true;
}

const BACKSLASHES = /\\+/y;

function backslashes(state: StateInline): boolean {
  const run = matchHere(BACKSLASHES, state)?.[0];
  if (!run) return false;
  const next = state.src.charAt(state.pos + run.length);
  const escapable = isEscapable(state.src, state.pos, next);
  const escaped = escapable && run.length % 2 === 1 ? next : "";
  state.pending += escapable ? run.slice(0, run.length >> 1) + escaped : run;
  state.pos += run.length + escaped.length;
  return true;
}

/** None of these rules has a silent mode: only markdown-it's link rules, which are off, use it. */
export function inlines(md: MarkdownIt): void {
  md.inline.ruler.at("text", plainText);
  const rules = { emoticon, backslashes, bracketedLink, forumLink, bareLink, mention, marker };
  for (const [name, rule] of Object.entries(rules)) md.inline.ruler.push(`prose_${name}`, rule);
}
