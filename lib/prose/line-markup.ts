import { isSceneBreak } from "./blocks";
import { characterAt, characterBefore, isWordCharacter } from "./characters";
import { escapeMarkup } from "./escapes";

export interface Span {
  text: string;
  bold: boolean;
  italic: boolean;
}

/**
 * Holds a marker's place while the text around it is escaped. `cleanText` removes this character
 * from input.
 */
const MARKER = "\0";
/** These stay unescaped, so that a mention or an aside typed in another program still works. */
const SPARED = "@()＠（）";

function isPlain(span: Span | undefined): boolean {
  return !span?.bold && !span?.italic;
}

/** Joins neighbours that look alike, and moves spaces out of the edges of emphasis. */
function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  let spaced = false;
  const add = (span: Span): void => {
    const last = result.at(-1);
    if (last?.bold === span.bold && last.italic === span.italic) last.text += span.text;
    else result.push(span);
  };
  for (const { text, bold, italic } of spans) {
    const words = text.trim().replace(/\s+/g, " ");
    spaced ||= /^\s/.test(text);
    if (words === "") continue;
    const last = result.at(-1);
    if (last && spaced) {
      const continues = last.bold === bold && last.italic === italic;
      add({ text: " ", bold: continues && bold, italic: continues && italic });
    }
    add({ text: words, bold, italic });
    spaced = /\s/.test(text.slice(-1));
  }
  return result;
}

/**
 * A span's opening and closing markers. Stars don't work inside a word, beside other emphasis or
 * for bold italics, so those get forum tags.
 */
function markersOf({ bold, italic }: Span, before?: Span, after?: Span): [string, string] {
  if (bold && italic) return ["[b][i]", "[/i][/b]"];
  const touchesWord =
    isWordCharacter(before ? characterBefore(before.text, before.text.length) : "") ||
    isWordCharacter(after ? characterAt(after.text, 0) : "");
  if (touchesWord || !isPlain(before) || !isPlain(after)) {
    return bold ? ["[b]", "[/b]"] : ["[i]", "[/i]"];
  }
  return bold ? ["**", "**"] : ["*", "*"];
}

/** The markup that a writer would type for one line of formatted text. */
export function lineToMarkup(formatted: Span[]): string {
  const spans = merged(formatted);
  const bare = spans.map(({ text }) => text).join("");
  if (isSceneBreak(bare)) return bare;

  const markers: string[] = [];
  const line = spans.map((span, index) => {
    if (isPlain(span)) return span.text;
    markers.push(...markersOf(span, spans[index - 1], spans[index + 1]));
    return MARKER + span.text + MARKER;
  });
  return escapeMarkup(line.join(""), SPARED)
    .split(MARKER)
    .map((text, index) => {
      const marker = markers[index];
      // Backslashes that end up before a marker must not escape it.
      return marker ? text.replace(/(?<!\\)\\+$/, "$&$&") + marker : text;
    })
    .join("");
}
