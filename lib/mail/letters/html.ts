import type { Piece } from "@/lib/engine/phrase";
import type { Holding } from "@/lib/engine/ruleset";
import { escapeHtml, excerpt } from "@/lib/prose/text";
import {
  lineText,
  pieceLabel,
  REPLY_MARKER,
  type Block,
  type Letter,
  type Line,
  type Link,
} from "./letter";
import {
  ACCENTS,
  BORDER_COLOUR,
  CARD_BACKGROUND,
  LABEL,
  MUTED_COLOUR,
  PAGE_BACKGROUND,
  PROSE,
  SANS,
  SERIF,
  SMALL,
  SUIT_COLOURS,
  TEXT_COLOUR,
  type AccentColours,
} from "./styles";

const TABLE = 'table role="presentation" cellpadding="0" cellspacing="0" border="0"';
/** The variation selector that draws a suit as text, in our colour, and not as an emoji. */
const AS_TEXT = "&#xFE0E;";

/** Outlook for Windows ignores `max-width`, so it alone gets a table of fixed width. */
const FOR_OUTLOOK = {
  open: `<!--[if mso]><${TABLE} width="600"><tr><td><![endif]-->`,
  close: "<!--[if mso]></td></tr></table><![endif]-->",
};

const TILE_STYLES = {
  inline: "padding:1px 4px;font-size:14px",
  full: "min-width:28px;padding:11px 3px;margin:2px 4px 2px 0;font-size:16px",
  named: "padding:13px 6px;margin:2px 4px 2px 0;font-size:13px",
};

function tileHtml(piece: Piece, size: "inline" | "full"): string {
  const label = pieceLabel(piece);
  const colour = SUIT_COLOURS[label.slice(-1)];
  const box = TILE_STYLES[size === "full" && label !== piece.code ? "named" : size];
  const style = `display:inline-block;${box};line-height:1.3;${SERIF};font-weight:bold;text-align:center;white-space:nowrap;color:${colour ?? TEXT_COLOUR};background:#fff;border:1px solid #a89878;border-radius:4px`;
  const name = `role="img" aria-label="${escapeHtml(piece.spoken)}"`;
  return `<span ${name} style="${style}">${escapeHtml(label)}${colour ? AS_TEXT : ""}</span>`;
}

function tilesHtml(pieces: Piece[]): string {
  return pieces.map((piece) => tileHtml(piece, "full")).join(" ");
}

function lineHtml(line: Line): string {
  return line
    .map((part) =>
      typeof part === "string"
        ? escapeHtml(part).replaceAll("\n", "<br>")
        : tileHtml(part, "inline"),
    )
    .join("");
}

function holdingRow({ label, pieces = [], text }: Holding): string {
  const cell = `padding:4px 0;vertical-align:middle`;
  const words = escapeHtml(text ?? (pieces.length > 0 ? "" : "none"));
  return `<tr><td width="96" style="${cell};padding-right:10px;${SMALL}">${escapeHtml(label)}</td>
<td style="${cell};${PROSE};font-size:16px">${tilesHtml(pieces)} ${words}</td></tr>`;
}

function buttonHtml({ label, url }: Link, colours: AccentColours): string {
  // Outlook for Windows pads cells and not links.
  const style = `display:inline-block;padding:13px 26px;mso-padding-alt:0;${SANS};font-size:16px;font-weight:600;color:${TEXT_COLOUR};text-decoration:none`;
  return `<${TABLE} style="margin:20px 0"><tr><td bgcolor="${colours.button}" style="border-radius:6px;mso-padding-alt:13px 26px">
<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a></td></tr></table>`;
}

function blockHtml(block: Block, colours: AccentColours): string {
  switch (block.kind) {
    case "paragraph":
      return `<p style="margin:0 0 12px;${PROSE}">${lineHtml(block.line)}</p>`;
    case "note":
      return `<p style="margin:0 0 12px;${SMALL}">${lineHtml(block.line)}</p>`;
    case "section":
      return `<h2 style="margin:26px 0 14px;padding-top:18px;border-top:1px solid ${BORDER_COLOUR};${LABEL};color:${MUTED_COLOUR}">${escapeHtml(block.title)}</h2>`;
    case "code":
      return `<p style="margin:0 0 16px;${SANS};font-size:30px;font-weight:600;letter-spacing:4px;color:${TEXT_COLOUR}">${escapeHtml(block.code)}</p>`;
    case "button":
      return buttonHtml(block, colours);
    case "post": {
      const edge = block.isPrivate
        ? `;padding-left:12px;border-left:2px dashed ${colours.text}`
        : "";
      return `<div style="margin:0 0 18px${edge}">
<p style="margin:0 0 3px;${SMALL};font-weight:600;color:${colours.text}">${escapeHtml(block.byline)}</p>
<div dir="auto" style="${PROSE}">${block.html}</div></div>`;
    }
    case "fact": {
      const pieces = block.pieces.length > 0 ? `<br>${tilesHtml(block.pieces)}` : "";
      return `<p style="margin:0 0 14px;padding-left:12px;border-left:2px solid ${BORDER_COLOUR};${SMALL}">${lineHtml(block.line)}${pieces}</p>`;
    }
    case "holdings":
      return `<${TABLE} width="100%">${block.holdings.map(holdingRow).join("\n")}</table>`;
  }
}

/**
 * The hidden text that an inbox shows beside the subject. Without it, the reply marker would show.
 */
function preview({ blocks, heading }: Letter): string {
  const post = blocks.findLast((block) => block.kind === "post" && !block.isPrivate);
  const first = blocks.find((block) => "line" in block);
  const text = post?.kind === "post" ? post.text : first ? lineText(first.line) : heading;
  return `<div style="display:none;max-height:0;overflow:hidden">${escapeHtml(excerpt(text, 120))}</div>`;
}

export function letterHtml(letter: Letter): string {
  const { subject, masthead, heading, blocks, replyHint, footer = [] } = letter;
  const colours = ACCENTS[letter.accent ?? "amber"];
  const smallPrint = `${SMALL};font-size:13px;text-align:center`;
  const links = footer.map(
    ({ label, url }) =>
      `<a href="${escapeHtml(url)}" style="color:${MUTED_COLOUR}">${escapeHtml(label)}</a>`,
  );
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="only light">
<title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:0;background:${PAGE_BACKGROUND}">${preview(letter)}
<${TABLE} width="100%" bgcolor="${PAGE_BACKGROUND}"><tr><td align="center" style="padding:12px 8px 20px">
${FOR_OUTLOOK.open}<${TABLE} width="100%" style="max-width:600px;table-layout:fixed;overflow-wrap:break-word">
${replyHint ? `<tr><td style="padding-bottom:10px;${smallPrint}">${REPLY_MARKER}</td></tr>` : ""}
<tr><td align="left" bgcolor="${CARD_BACKGROUND}" style="padding:26px 6% 16px;border:1px solid ${BORDER_COLOUR};border-radius:6px">
<p style="margin:0 0 8px;${LABEL};color:${colours.text}">${escapeHtml(masthead)}</p>
<h1 style="margin:0 0 14px;${SERIF};font-size:25px;line-height:1.25;font-weight:normal;color:${TEXT_COLOUR}">${escapeHtml(heading)}</h1>
${blocks.map((block) => blockHtml(block, colours)).join("\n")}
</td></tr>
${replyHint ? `<tr><td style="padding:14px 12px 0;${smallPrint}">${escapeHtml(replyHint)}</td></tr>` : ""}
<tr><td style="padding-top:12px;${smallPrint}">${links.join(" &nbsp;·&nbsp; ")}</td></tr>
</table>${FOR_OUTLOOK.close}</td></tr></table>
</body></html>`;
}
