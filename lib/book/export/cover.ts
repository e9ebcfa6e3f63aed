import type { Ruleset } from "@/lib/engine/ruleset";
import { escapeHtml, excerpt } from "@/lib/prose/text";
import type { TitlePage } from "../front-matter";

const FLAMES = { amber: "#eea63a", rose: "#f283aa" };

const WIDTH = 1200;
const HEIGHT = 1800;
const TEXT_WIDTH = 960;
/** A generous guess at a letter's width in ems, since the reader's device picks the font. */
const LETTER_WIDTH_EM = 0.6;

/** SVG has no line breaking of its own. A word longer than a line is cut. */
function wrap(text: string, size: number): string[] {
  const limit = Math.floor(TEXT_WIDTH / (size * LETTER_WIDTH_EM));
  const lines: string[] = [];
  const line: string[] = [];
  let width = 0;
  for (const { segment } of new Intl.Segmenter("en").segment(text)) {
    line.push(segment);
    width += widthOf(segment);
    if (width <= limit) continue;
    const space = line.lastIndexOf(" ");
    lines.push(line.splice(0, space > 0 ? space + 1 : line.length - 1).join(""));
    width = line.reduce((sum, letter) => sum + widthOf(letter), 0);
  }
  return [...lines, line.join("")].map((each) => each.trim());
}

/** From the CJK blocks up, and for emoji, a character is about two letters wide. */
function widthOf(letter: string): number {
  return letter >= "\u2E80" ? 2 : 1;
}

function textBlock(lines: string[], top: number, size: number, fill: string): string {
  return lines
    .map((line, index) => {
      const y = Math.round(top + size * 1.2 * index);
      return `<text x="${WIDTH / 2}" y="${y}" font-size="${size}" fill="${fill}">${escapeHtml(line)}</text>`;
    })
    .join("\n");
}

/**
 * The cover: a flame above the title. It is SVG because a server may have no fonts to draw with.
 */
export function coverOf({ title, writers, game }: TitlePage, accent: Ruleset["accent"]): string {
  const flame = FLAMES[accent ?? "amber"];
  const size = [150, 110, 80].find((each) => wrap(title, each).length * each <= 400) ?? 54;
  const credit = wrap(excerpt(writers || `A story of ${game.title}`, 90), 46);
  return `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}">
<title>${escapeHtml(title)}</title>
<defs><radialGradient id="glow">
<stop offset="0" stop-color="${flame}" stop-opacity="0.35" /><stop offset="1" stop-color="${flame}" stop-opacity="0" />
</radialGradient></defs>
<rect width="${WIDTH}" height="${HEIGHT}" fill="#14110d" />
<circle cx="600" cy="520" r="460" fill="url(#glow)" />
<rect x="60" y="60" width="${WIDTH - 120}" height="${HEIGHT - 120}" fill="none" stroke="#72654f" stroke-width="3" />
<g transform="translate(510 350) scale(9)">
<path d="M10 1c5 8 9 13 9 20a9 9 0 0 1-18 0C1 14 7 10 10 1Z" fill="${flame}" />
<path d="M10 15c2 4 4 6 4 9a4 4 0 0 1-8 0c0-3 3-5 4-9Z" fill="#fff3d6" />
</g>
<g font-family="Literata, Georgia, serif" text-anchor="middle">
${textBlock(wrap(title, size), 820 + size, size, "#ece3d2")}
${textBlock(credit, 1630 - 55 * (credit.length - 1), 46, "#b0a38c")}
</g>
</svg>
`;
}
