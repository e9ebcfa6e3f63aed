import { hasText, linesOfHtml, type HtmlLine } from "./html-lines";
import { lineToMarkup } from "./line-markup";
import { MAX_DEPTH } from "./parse-state";

/** Pages has no tag for a heading, nor Google Docs for a title: they only set a short line large. */
const LARGE = { pixels: 18, timesBody: 1.5, characters: 80 };

/** The font size that most of the text has. */
function bodySize(lines: HtmlLine[]): number {
  const amounts = new Map<number, number>();
  for (const { size, text } of lines.flatMap(({ spans }) => spans)) {
    amounts.set(size, (amounts.get(size) ?? 0) + text.trim().length);
  }
  return [...amounts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 0;
}

/** The level of the heading that a line is, or 0. */
function headingOf({ spans }: HtmlLine, body: number): number {
  const worded = spans.filter(({ text }) => text.trim() !== "");
  if (worded.every(({ heading }) => heading > 0)) return worded[0]?.heading ?? 0;
  const text = worded.map((span) => span.text.trim()).join(" ");
  const isAtLeast = (times: number): boolean =>
    worded.every(({ size }) => size >= Math.max(LARGE.pixels, body * times));
  if (body === 0 || text.length > LARGE.characters || /[.,!?…"”]$/.test(text)) return 0;
  return isAtLeast(2) ? 1 : isAtLeast(LARGE.timesBody) ? 2 : 0;
}

function proseOf(line: HtmlLine, body: number): string {
  const { spans, marker = "", fence } = line;
  if (fence === "end") return ":::";
  if (fence === "start") {
    // A label that begins or ends with colons would not be read as one.
    const label = lineToMarkup(spans, "::: ").slice(4);
    return `::: ${label.replace(/^[:：\s]+|(?<![:：])[:：]{2,}$/g, "") || "Spoiler"}`;
  }
  const level = hasText(line) ? Math.min(3, headingOf(line, body)) : 0;
  if (level === 0) return lineToMarkup(spans, marker);
  const unbolded = spans.map((span) => ({ ...span, bold: false }));
  return lineToMarkup(unbolded, `${"#".repeat(level)} ${marker}`);
}

/**
 * Converts pasted HTML or an HTML mail to prose markup. It keeps paragraphs, quotes, headings,
 * lists, emphasis and links, and whatever was covered stays covered.
 */
export function proseFromHtml(html: string): string {
  const lines = linesOfHtml(html);
  const body = bodySize(lines);
  const result: string[] = [];
  let previousDepth: number | undefined;
  let parted = false;
  for (const line of lines) {
    const prose = proseOf(line, body);
    if (prose === "") {
      parted = true;
      continue;
    }
    const depth = Math.min(line.quotes, MAX_DEPTH);
    if (previousDepth !== undefined && parted && line.fence !== "end") {
      result.push("> ".repeat(Math.min(previousDepth, depth)).trim());
    }
    result.push("> ".repeat(depth) + prose);
    [previousDepth, parted] = [depth, false];
  }
  return result.join("\n");
}
