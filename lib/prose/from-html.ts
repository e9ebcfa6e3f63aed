import { Parser } from "htmlparser2";
import { cleanText } from "./characters";
import { PLAIN, styleOf, type TextStyle } from "./html-style";
import { lineToMarkup, type Span } from "./line-markup";
import { MAX_DEPTH } from "./parse-state";

/** Mail programs write each line as a <div>, and an empty one between paragraphs. */
const LINES = new Set("div li tr dt dd".split(" "));
const PARAGRAPHS = new Set(
  "p h1 h2 h3 h4 h5 h6 blockquote pre ul ol dl table hr section article figure".split(" "),
);

interface Line {
  depth: number;
  /** Empty between paragraphs. */
  prose: string;
}

function joinLines(lines: Line[]): string {
  const result: string[] = [];
  let previous: Line | undefined;
  let parted = false;
  for (const line of lines) {
    if (line.prose === "") {
      parted = true;
      continue;
    }
    if (previous && parted) result.push("> ".repeat(Math.min(previous.depth, line.depth)).trim());
    result.push("> ".repeat(line.depth) + line.prose);
    previous = line;
    parted = false;
  }
  return result.join("\n");
}

/**
 * Converts pasted HTML or an HTML mail to prose markup, keeping paragraphs, line breaks, quotes and
 * emphasis.
 */
export function proseFromHtml(html: string): string {
  const lines: Line[] = [];
  const enclosing: TextStyle[] = [];
  let style = PLAIN;
  let spans: Span[] = [];

  function endLine(evenIfEmpty: boolean): void {
    const prose = lineToMarkup(spans);
    if (prose || evenIfEmpty) lines.push({ depth: Math.min(style.quotes, MAX_DEPTH), prose });
    spans = [];
  }

  function edge(tag: string): void {
    if (LINES.has(tag) || PARAGRAPHS.has(tag)) endLine(false);
    if (PARAGRAPHS.has(tag)) endLine(true);
    if (tag === "td" || tag === "th") spans.push({ ...style, text: " " });
  }

  new Parser({
    onopentag(tag, attributes) {
      const inner = styleOf(tag, attributes, style);
      if (!inner.hidden) edge(tag);
      enclosing.push(style);
      style = inner;
      if (tag === "br" && !style.hidden) endLine(true);
    },
    onclosetag(tag) {
      if (!style.hidden) edge(tag);
      style = enclosing.pop() ?? PLAIN;
    },
    ontext(text) {
      if (style.hidden) return;
      const clean = cleanText(text);
      (style.keepsLines ? clean.split("\n") : [clean]).forEach((piece, index) => {
        if (index > 0) endLine(true);
        spans.push({ ...style, text: piece });
      });
    },
  }).end(html);

  endLine(false);
  return joinLines(lines);
}
