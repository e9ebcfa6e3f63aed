import type { Result } from "@/lib/platform/result";
import { escapeProse } from "@/lib/prose/text";

/** A post as it was typed, from a game's route for that. */
export async function fetchSource(url: string): Promise<Result<string>> {
  try {
    return (await (await fetch(url)).json()) as Result<string>;
  } catch {
    const message = "Vigil didn't answer. Check your connection and try again.";
    return { ok: false, code: "unavailable", message };
  }
}

/** The words selected in a post, unless quoting them as plain text would uncover something. */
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

export function quoted(speaker: string, prose: string): string {
  return `[quote=${speaker.replace(/[[\]]/g, "")}]\n${prose.trim()}\n[/quote]\n\n`;
}
