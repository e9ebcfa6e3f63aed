import { QUOTE_TAG } from "@/lib/prose/tags";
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
  return asProse(selection.toString());
}

/** A mention in a quote calls nobody, and must stay one so that the public book can withhold it. */
function asProse(text: string): string {
  return escapeProse(text.trim()).replace(/\\(?=[@＠])/g, "");
}

/**
 * A post's own uncovered words, if it has a spoiler or a closed fold; else empty. Its source would
 * put the covered words in the box, in front of someone who chose not to read them.
 */
export function uncoveredIn(entryId: string): string {
  const prose = document.querySelector(`#entry-${entryId} .prose`);
  if (!prose?.querySelector(".spoiler, .fold:not([open])")) return "";
  const copy = prose.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll("blockquote, .aside")) part.remove();
  for (const cover of copy.querySelectorAll(".spoiler, .fold")) cover.replaceWith("…");
  const paragraphs = [...copy.childNodes].map((node) => node.textContent?.trim()).filter(Boolean);
  return asProse(paragraphs.join("\n\n")) || "…";
}

const UNESCAPED_QUOTE_TAG = new RegExp(String.raw`(?<!\\)${QUOTE_TAG}`, "gi");

/** Escapes each quote tag that has no partner, which would otherwise pair with ours. */
function withStrayTagsEscaped(prose: string): string {
  const strays: number[] = [];
  const open: number[] = [];
  for (const { groups, index } of prose.matchAll(UNESCAPED_QUOTE_TAG)) {
    if (groups?.quote) open.push(index);
    else if (open.pop() === undefined) strays.push(index);
  }
  const escaped = new Set([...strays, ...open]);
  return prose.replace(/\[/g, (bracket, at: number) => (escaped.has(at) ? "\\[" : bracket));
}

/** The tag names its source by the start of the entry's id, which is enough within one game. */
export function quoted({ id, speaker }: { id: string; speaker: string }, prose: string): string {
  return `[quote=${speaker.replace(/[[\]]/g, "")} #${id.slice(0, 8)}]\n${withStrayTagsEscaped(prose.trim())}\n[/quote]\n\n`;
}
