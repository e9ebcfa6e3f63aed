import { cleanText } from "@/lib/prose/characters";
import { holdingText, lineText, pieceLabel, REPLY_MARKER, type Block, type Letter } from "./letter";

function blockText(block: Block): string {
  switch (block.kind) {
    case "paragraph":
    case "note":
      return lineText(block.line);
    case "section":
      return `== ${block.title} ==`;
    case "code":
      return block.code;
    case "button":
      return `${block.label}:\n${block.url}`;
    case "post":
      return `${block.byline}:\n${block.text}`;
    case "fact": {
      const pieces = block.pieces.map(pieceLabel).join(" ");
      return `* ${lineText(block.line)}${pieces && ` [${pieces}]`}`;
    }
    case "holdings":
      return block.holdings.map(holdingText).join("\n");
  }
}

export function letterText({ masthead, heading, blocks, replyHint, footer = [] }: Letter): string {
  const parts = [
    replyHint && `[${REPLY_MARKER}]`,
    `${masthead}\n${heading}`,
    ...blocks.map(blockText),
    replyHint,
    footer.map(({ label, url }) => `${label}: ${url}`).join("\n"),
  ];
  return `${cleanText(parts.filter(Boolean).join("\n\n"))}\n`;
}
