import { Parser } from "htmlparser2";
import { cleanText } from "./characters";
import { lookOf, PLAIN, type Look } from "./html-look";
import { MAX_DEPTH } from "./reading";
import { spellLine, type Span } from "./spell-line";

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

/** Prose from a paste or an HTML mail: its paragraphs, line breaks, quotes and real emphasis. */
export function proseFromHtml(html: string): string {
  const lines: Line[] = [];
  const enclosing: Look[] = [];
  let look = PLAIN;
  let spans: Span[] = [];

  function endLine(evenIfEmpty: boolean): void {
    const prose = spellLine(spans);
    if (prose || evenIfEmpty) lines.push({ depth: Math.min(look.quotes, MAX_DEPTH), prose });
    spans = [];
  }

  function edge(tag: string): void {
    if (LINES.has(tag) || PARAGRAPHS.has(tag)) endLine(false);
    if (PARAGRAPHS.has(tag)) endLine(true);
    if (tag === "td" || tag === "th") spans.push({ ...look, text: " " });
  }

  new Parser({
    onopentag(tag, attributes) {
      const inner = lookOf(tag, attributes, look);
      if (!inner.hidden) edge(tag);
      enclosing.push(look);
      look = inner;
      if (tag === "br" && !look.hidden) endLine(true);
    },
    onclosetag(tag) {
      if (!look.hidden) edge(tag);
      look = enclosing.pop() ?? PLAIN;
    },
    ontext(text) {
      if (look.hidden) return;
      const clean = cleanText(text);
      (look.keepsLines ? clean.split("\n") : [clean]).forEach((piece, index) => {
        if (index > 0) endLine(true);
        spans.push({ ...look, text: piece });
      });
    },
  }).end(html);

  endLine(false);
  return joinLines(lines);
}
