import { escapeHtml } from "@/lib/prose/text";
import type { Heading } from "../outline";
import { PARTS } from "../wording";

export interface ContentsLine {
  anchor: string;
  title: string;
  scenes: ContentsLine[];
}

export function contentsOf(
  headings: Heading[],
  has: Record<"prologue" | "cast" | "memorial", boolean>,
): ContentsLine[] {
  const namedPart = (anchor: keyof typeof has): ContentsLine[] =>
    has[anchor] ? [{ anchor, title: PARTS[anchor], scenes: [] }] : [];
  const story: ContentsLine[] = [];
  let scenes = story;
  for (const { id, chapter, title } of headings) {
    const anchor = `scene-${id}`;
    if (chapter) {
      scenes = [];
      const number = chapter.number ? `${chapter.number}. ` : "";
      story.push({ anchor, title: number + chapter.title, scenes });
    }
    if (title) scenes.push({ anchor, title, scenes: [] });
  }
  return [...namedPart("prologue"), ...namedPart("cast"), ...story, ...namedPart("memorial")];
}

export function contentsList(lines: ContentsLine[], hrefOf: (anchor: string) => string): string {
  if (lines.length === 0) return "";
  const items = lines.map(({ anchor, title, scenes }) => {
    const link = `<a href="${hrefOf(anchor)}">${escapeHtml(title)}</a>`;
    return `<li>${link}${contentsList(scenes, hrefOf)}</li>\n`;
  });
  return `<ol>\n${items.join("")}</ol>`;
}
