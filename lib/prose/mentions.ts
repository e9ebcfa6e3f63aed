import type { StateInline } from "markdown-it";
import { characterAt, characterBefore, isWordCharacter, plainForm } from "./characters";
import { parseStateOf, type Mentionable, type ParseState } from "./parse-state";
import { unescapeHtml } from "./text";

/** The longest run of whole words at `start` that is somebody's name, and all whose name it is. */
function longestName(
  src: string,
  start: number,
  everyone: ParseState["mentionable"],
): { typed: string; named: Mentionable[] } | null {
  let found = null;
  let possible = everyone;
  let plain = "";
  for (let end = start; end < src.length && possible.length > 0;) {
    const character = characterAt(src, end);
    const added = plainForm(character);
    end += character.length;
    plain += added;
    possible = possible.filter((each) => each.plain.startsWith(plain));
    const named = possible.filter((each) => each.plain === plain);
    if (plain && named.length > 0 && !isWordCharacter(characterAt(src, end))) {
      found = { typed: src.slice(start, end), named };
    }
  }
  return found;
}

/**
 * The seats that a name calls. Two people who share a name are both called. A name typed without
 * its accents calls someone only if it fits nobody else.
 */
function seatsCalled(typed: string, named: Mentionable[]): string[] {
  const spelling = (name: string): string => name.normalize("NFC").toLowerCase();
  const exact = named.filter(({ name }) => spelling(name) === spelling(typed));
  if (exact.length > 0) return exact.map(({ id }) => id);
  const seats = new Set(named.map(({ id }) => id));
  const spellings = new Set(named.map(({ name }) => spelling(name)));
  return seats.size === 1 || spellings.size === 1 ? [...seats] : [];
}

export function mention(state: StateInline): boolean {
  const { src, pos } = state;
  if (!/[@＠]/.test(src.charAt(pos)) || isWordCharacter(characterBefore(src, pos))) return false;
  const found = longestName(src, pos + 1, parseStateOf(state).mentionable);
  const ids = found ? seatsCalled(found.typed, found.named) : [];
  if (!found || ids.length === 0) return false;

  const token = state.push("mention", "span", 0);
  token.content = src.charAt(pos) + found.typed;
  token.meta = { ids };
  state.pos += token.content.length;
  return true;
}

/** The names that stored HTML shows as mentions. */
export function mentionedIn(html: string): string[] {
  const spans = html.matchAll(/<span class="mention">[@＠]([^<]+)<\/span>/g);
  return [...new Set(Array.from(spans, ([, name = ""]) => unescapeHtml(name)))];
}
