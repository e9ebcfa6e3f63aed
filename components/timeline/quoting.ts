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
  if (!isWithin || !isPlain) return "";
  // A mention in a quote calls nobody, and must stay one so that the public book can withhold it.
  return escapeProse(selection.toString().trim()).replace(/\\(?=[@＠])/g, "");
}

/** The tag names its source by the start of the entry's id, which is enough within one game. */
export function quoted({ id, speaker }: { id: string; speaker: string }, prose: string): string {
  return `[quote=${speaker.replace(/[[\]]/g, "")} #${id.slice(0, 8)}]\n${prose.trim()}\n[/quote]\n\n`;
}
