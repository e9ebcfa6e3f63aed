import type { StateInline, Token } from "markdown-it";
import { characterBefore, isWordCharacter } from "./characters";
import { unescapeMarkup } from "./escapes";
import { matchHere, parseStateOf } from "./parse-state";

/** Browsers read "//host" and "/\host" as another site. */
const ALLOWED = /^(?:https?:\/\/[^/\\]|mailto:.|\/(?![/\\]))/i;
const OWN_PICTURE = /^picture:([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/i;

/**
 * A Markdown link or picture. Titles and reference links are not supported, since both would hide
 * typed words.
 */
const BRACKETED = /(!?)\[((?:[^[\]\\\n]|\\.)*)\]\(((?:[^\s()]|\([^\s()]*\))+)\)/y;
const FORUM_LABELLED = /\[url=("?)([^\s[\]"]+)\1\]([^[\]\n]+)\[\/url\]/iy;
const FORUM_BARE = /\[(url|img)\]([^\s[\]]+)\[\/\1\]/iy;
/**
 * An address with no markup round it. It ends at a long dash, at Chinese or Japanese punctuation,
 * and where Japanese goes on from a Latin letter with no space. An en dash is common in addresses.
 */
const BARE =
  /https?:\/\/[\p{L}\p{N}](?:(?!(?<=[a-z\d])\p{sc=Hiragana})[^\s<>"“”«»[\]|*—―、。〈-】（），：；！？［］｜])*/iuy;

/** Without a label, the link shows its address. */
function pushLink(state: StateInline, address: string, label: string): void {
  const parseState = parseStateOf(state);
  state.push("link_open", "a", 0).attrSet("href", state.md.normalizeLink(address));
  if (label.trim() === "") {
    state.push("text", "", 0).content = address;
  } else {
    const tokens: Token[] = [];
    state.md.inline.parse(label, state.md, { ...parseState, inLink: true }, tokens);
    for (const token of tokens) state.tokens.push(token);
  }
  const isShown = label.trim() === "" || label === address;
  state.push("link_close", "a", 0).content = isShown ? "" : address;
}

export function bracketedLink(state: StateInline): boolean {
  const match = matchHere(BRACKETED, state);
  if (!match || parseStateOf(state).inLink) return false;
  const [typed, bang, label = "", target = ""] = match;
  const address = unescapeMarkup(target);
  const pictureId = OWN_PICTURE.exec(address)?.[1];
  if (bang && pictureId) {
    const token = state.push("picture", "img", 0);
    token.info = pictureId.toLowerCase();
    token.content = unescapeMarkup(label);
  } else if (ALLOWED.test(address)) {
    // In "Look![here](…)" the exclamation mark belongs to the sentence.
    if (bang && isWordCharacter(characterBefore(state.src, state.pos))) state.pending += bang;
    pushLink(state, address, label);
  } else {
    return false;
  }
  state.pos += typed.length;
  return true;
}

export function forumLink(state: StateInline): boolean {
  const match = matchHere(FORUM_LABELLED, state) ?? matchHere(FORUM_BARE, state);
  if (!match || parseStateOf(state).inLink) return false;
  const [typed, , address = "", label = ""] = match;
  if (!ALLOWED.test(address)) return false;
  pushLink(state, address, label);
  state.pos += typed.length;
  return true;
}

/** Leaves out the punctuation of the sentence around an address, but not its own brackets. */
function withoutTrailingPunctuation(typed: string): string {
  let unopened = typed.split(")").length - typed.split("(").length;
  let end = typed.length;
  for (;;) {
    const last = typed.charAt(end - 1);
    if (last === ")" ? unopened-- <= 0 : !/[.,;:!?'’…_~\\(]/.test(last)) break;
    end--;
  }
  return typed.slice(0, end);
}

export function bareLink(state: StateInline): boolean {
  if (parseStateOf(state).inLink) return false;
  const match = matchHere(BARE, state);
  if (!match) return false;
  const typed = withoutTrailingPunctuation(match[0]);
  pushLink(state, unescapeMarkup(typed), "");
  state.pos += typed.length;
  return true;
}
