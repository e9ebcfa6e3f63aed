import { MAX_DEPTH } from "./parse-state";

const TAG = /(?<!\\)\[(?:(quote|spoiler|cw)(?:=([^[\]\n]{1,200}))?|\/(quote|spoiler|cw))\]/gi;

interface OpenTag {
  name: string;
  label: string;
  typed: string;
  /** All the text between the enclosing tag and this one. */
  before: string;
}

function asBlock({ name, label }: OpenTag, content: string): string {
  if (name === "quote") {
    const quoted = (label ? `${label}:\n` : "") + content.trim();
    return `\n\n> ${quoted.replaceAll("\n", "\n> ")}\n\n`;
  }
  const kind = name === "cw" ? "Content warning" : "Spoiler";
  return `\n::: ${label ? `${kind}: ${label}` : kind}\n${content}\n:::\n`;
}

/** Rewrites [quote], [spoiler] and [cw] as the dialect's own blocks. Unpaired tags stay as typed. */
export function rewriteForumBlocks(source: string): string {
  const open: OpenTag[] = [];
  let text = "";
  let position = 0;
  for (const { 0: typed, 1: opens, 2: label = "", 3: closes, index } of source.matchAll(TAG)) {
    text += source.slice(position, index);
    position = index + typed.length;
    const innermost = open.at(-1);
    // One level past `MAX_DEPTH` is let through, so that the block rules report the text as too
    // deep.
    if (opens && open.length <= MAX_DEPTH) {
      const unquoted = label.replace(/^"(.*)"$/, "$1");
      open.push({ name: opens.toLowerCase(), label: unquoted, typed, before: text });
      text = "";
    } else if (innermost && innermost.name === closes?.toLowerCase()) {
      open.pop();
      text = innermost.before + asBlock(innermost, text);
    } else {
      text += typed;
    }
  }
  return open.map(({ before, typed }) => before + typed).join("") + text + source.slice(position);
}
