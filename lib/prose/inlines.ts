import type { MarkdownIt, StateInline } from "markdown-it";
import { characterAt, characterBefore, isWordCharacter } from "./characters";
import { isEscapable } from "./escapes";
import { bareLink, bracketedLink, forumLink } from "./links";
import { marker } from "./markers";
import { matchHere, parseStateOf } from "./parse-state";

const MAYBE_MARKUP = /[\n\\*_~|[()@]|!\[|https?:\/\//gi;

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

function mention(state: StateInline): boolean {
  const { src, pos } = state;
  if (src[pos] !== "@" || isWordCharacter(characterBefore(src, pos))) return false;
  const named = parseStateOf(state).mentionable.filter(({ name }) => {
    const end = pos + 1 + name.length;
    if (src.slice(pos + 1, end).toLowerCase() !== name.toLowerCase()) return false;
    return !isWordCharacter(characterAt(src, end));
  });
  const longest = named[0]?.name.length;
  if (!longest) return false;
  const token = state.push("mention", "span", 0);
  token.content = src.slice(pos, pos + 1 + longest);
  // Two people may share a name, and then both are mentioned.
  token.meta = { ids: named.filter(({ name }) => name.length === longest).map(({ id }) => id) };
  state.pos += token.content.length;
  return true;
}

/** None of these rules has a silent mode: only markdown-it's link rules, which are off, use it. */
export function inlines(md: MarkdownIt): void {
  md.inline.ruler.at("text", plainText);
  const rules = { emoticon, backslashes, bracketedLink, forumLink, bareLink, mention, marker };
  for (const [name, rule] of Object.entries(rules)) md.inline.ruler.push(`prose_${name}`, rule);
}
