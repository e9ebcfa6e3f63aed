import { isSceneBreak } from "./blocks";
import { characterAt, characterBefore, isWordCharacter } from "./characters";
import { escapeMarkup } from "./escapes";
import { showsItsAddress } from "./html-link";
import { PLAIN, type TextStyle } from "./html-style";
import { coverSyntaxIn, isFence } from "./typed-covers";

const LOOKS = ["bold", "italic", "struck", "underlined", "link"] as const;

export interface Span extends Pick<TextStyle, (typeof LOOKS)[number] | "spoiler" | "folded"> {
  text: string;
  /** The tag or bars of a typed cover, which are neither escaped nor formatted. */
  isSyntax?: boolean;
}

/**
 * Holds a marker's place while the text around it is escaped. `cleanText` removes this character
 * from input.
 */
const MARKER = "\0";
/** These stay unescaped, so that a mention or an aside typed in another program still works. */
const SPARED = "@()＠（）";

function looksAlike(a: Span, b: Span): boolean {
  return a.spoiler === b.spoiler && LOOKS.every((look) => a[look] === b[look]);
}

/** The letters of the forum tags that give a span its look. A link is underlined already. */
function tagsOf({ bold, italic, struck, underlined, link }: Span): string[] {
  return [bold && "b", italic && "i", struck && "s", underlined && !link && "u"].filter(
    (tag) => tag !== false,
  );
}

/** Joins neighbours that look alike, and moves spaces out of the edges of emphasis. */
function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  let spaced = false;
  const add = (span: Span): void => {
    const last = result.at(-1);
    if (last && looksAlike(last, span)) last.text += span.text;
    else result.push(span);
  };
  for (const span of spans) {
    const words = span.text.trim().replace(/\s+/g, " ");
    spaced ||= /^\s/.test(span.text);
    if (words === "") continue;
    const last = result.at(-1);
    if (last && spaced) {
      const gap = { ...PLAIN, folded: span.folded, spoiler: last.spoiler && span.spoiler };
      add({ ...(looksAlike(last, span) ? span : gap), text: " " });
    }
    add({ ...span, text: words });
    spaced = /\s/.test(span.text.slice(-1));
  }
  return result;
}

/**
 * Gives the syntax of typed covers spans of its own, however the formatting had split it. Under a
 * cover from Vigil's own page such characters are only text, and must not end that cover.
 */
function withCoverSyntax(spans: Span[]): Span[] {
  const typed = spans.map((it) => (it.spoiler || it.folded ? " ".repeat(it.text.length) : it.text));
  const line = typed.join("");
  const isSyntax = new Uint8Array(line.length);
  for (const [start, end] of coverSyntaxIn(line)) isSyntax.fill(1, start, end);
  let offset = 0;
  return spans.flatMap((span) => {
    const pieces: Span[] = [];
    for (let from = 0, at = 1; at <= span.text.length; at++) {
      if (at < span.text.length && isSyntax[offset + at] === isSyntax[offset + from]) continue;
      const text = span.text.slice(from, at);
      if (isSyntax[offset + from]) pieces.push({ ...PLAIN, text, isSyntax: true });
      else pieces.push(...withSpacesApart({ ...span, text }));
      from = at;
    }
    offset += span.text.length;
    return pieces;
  });
}

function withSpacesApart(span: Span): Span[] {
  const gap = { ...PLAIN, spoiler: span.spoiler, text: " " };
  const words = span.text.trim();
  if (words === "") return [gap];
  const [before, after] = [span.text.startsWith(" "), span.text.endsWith(" ")];
  return [...(before ? [gap] : []), { ...span, text: words }, ...(after ? [gap] : [])];
}

const SHORT_FORMS: Record<string, string> = { b: "**", i: "*", s: "~~" };

/**
 * A span's opening and closing emphasis. Stars don't work inside a word, beside other markup or for
 * two looks at once, so those get forum tags.
 */
function emphasisOf(span: Span, before?: Span, after?: Span): [string, string] {
  const tags = tagsOf(span);
  const short = SHORT_FORMS[tags.join("")];
  const isCrowded =
    isWordCharacter(before ? characterBefore(before.text, before.text.length) : "") ||
    isWordCharacter(after ? characterAt(after.text, 0) : "") ||
    [before, after].some((it) => it && (it.isSyntax || tagsOf(it).length > 0));
  if (short && !isCrowded) return [short, short];
  const closing = tags.toReversed().map((tag) => `[/${tag}]`);
  return [tags.map((tag) => `[${tag}]`).join(""), closing.join("")];
}

function markersOf(span: Span, before?: Span, after?: Span): [string, string] {
  let [open, close] = emphasisOf(span, before, after);
  if (span.link && !showsItsAddress(span.text, span.link)) {
    [open, close] = [`${open}[`, `](${span.link})${close}`];
  }
  if (span.spoiler && !before?.spoiler) open = `||${open}`;
  if (span.spoiler && !after?.spoiler) close = `${close}||`;
  return [open, close];
}

/**
 * The markup that a writer would type for one line of formatted text. `lead` is what makes the line
 * a heading, a list's item or a fold's label.
 */
export function lineToMarkup(formatted: Span[], lead = ""): string {
  const joined = merged(formatted);
  const bare = joined.map(({ text }) => text).join("");
  const isCovered = joined.some(({ spoiler, folded }) => spoiler || folded);
  // A fence, or bars alone, would cover less if anything stood before them on the line.
  if (bare === "" || (!isCovered && (isFence(bare) || /^[|｜]{2,}$/.test(bare)))) return bare;
  if (isSceneBreak(bare) && !lead.startsWith(":")) return bare;

  const markers: string[] = [];
  const placeOf = (marker: string): string => (marker && markers.push(marker) ? MARKER : "");
  const start = placeOf(lead);
  const line = withCoverSyntax(joined).map((span, index, spans) => {
    if (span.isSyntax) return placeOf(span.text);
    const [open, close] = markersOf(span, spans[index - 1], spans[index + 1]);
    return placeOf(open) + span.text + placeOf(close);
  });
  return escapeMarkup(start + line.join(""), SPARED)
    .split(MARKER)
    .map((text, index) => {
      const marker = markers[index];
      // Backslashes that end up before a marker must not escape it.
      return marker ? text.replace(/(?<!\\)\\+$/, "$&$&") + marker : text;
    })
    .join("");
}
