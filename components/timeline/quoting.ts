import { escapeProse } from "@/lib/prose/text";

/**
 * The text selected in a post. Empty if it touches a spoiler, a fold or an aside, which a plain
 * quote would expose.
 */
export function selectedIn(entryId: string): string {
  const selection = getSelection();
  const prose = document.querySelector(`#entry-${entryId} .prose`);
  if (!prose || !selection?.rangeCount) return "";
  const range = selection.getRangeAt(0);
  const covers = [...prose.querySelectorAll(".spoiler, .fold, .aside")];
  const isPlain = !covers.some((cover) => range.intersectsNode(cover));
  const isWithin = prose.contains(range.commonAncestorContainer);
  return isWithin && isPlain ? escapeProse(selection.toString().trim()) : "";
}

export function quoted({ speaker }: { id: string; speaker: string }, prose: string): string {
  return `[quote=${speaker.replace(/[[\]]/g, "")}]\n${prose.trim()}\n[/quote]\n\n`;
}
