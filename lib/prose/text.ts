import { cleanText } from "./characters";
import { escapeMarkup } from "./escapes";

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** One line that is safe in a mail header. Direction overrides go too: they can disguise a name. */
export function oneLine(text: string): string {
  return cleanText(text)
    .replace(/[\u202A-\u202E\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The start of a text on one line, in at most `maxGraphemes` characters, the "…" included. */
export function excerpt(text: string, maxGraphemes: number): string {
  if (maxGraphemes < 1) return "";
  const line = oneLine(text);
  const kept: string[] = [];
  for (const { segment } of graphemes.segment(line)) {
    if (kept.push(segment) > maxGraphemes) break;
  }
  if (kept.length <= maxGraphemes) return line;

  const room = maxGraphemes - 1;
  const space = kept.lastIndexOf(" ", room);
  // Backing up to a space is not worth more than half of the excerpt.
  const cut = kept.slice(0, space >= room / 2 ? space : room).join("");
  return `${cut.replace(/[ ,;:.…]+$/, "")}…`;
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Safe between tags and in a quoted attribute, in HTML and in XML. */
export function escapeHtml(text: string): string {
  return cleanText(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Undoes `escapeHtml`. */
export function unescapeHtml(html: string): string {
  return html.replace(
    /&#?\w+;/g,
    (entity) => Object.keys(ENTITIES).find((key) => ENTITIES[key] === entity) ?? entity,
  );
}

/** Escapes text so that `renderProse` shows it literally, whatever markup it seems to hold. */
export function escapeProse(text: string): string {
  return cleanText(text)
    .split("\n")
    .map((line) => escapeMarkup(line.trim()))
    .join("\n");
}

/** The start of a text with its paragraphs kept, cut between words if it has any. */
export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const end =
    graphemes.segment(text.slice(0, maxLength + 32)).containing(maxLength - 1)?.index ?? 0;
  const start = text.slice(0, end);
  const space = Math.max(start.lastIndexOf(" "), start.lastIndexOf("\n"));
  return `${(space > maxLength / 2 ? start.slice(0, space) : start).trimEnd()}…`;
}
