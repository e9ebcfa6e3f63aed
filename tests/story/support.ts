import { phraseText } from "@/lib/engine/phrase";
import type { Edition } from "@/lib/story/edition";
import { readBookPage, type BookPage } from "@/lib/story/page";

const plain = (html: string) =>
  html
    .replace(/<[^>]+>/g, "")
    .replaceAll("&#39;", "'")
    .replaceAll("&amp;", "&");

/** A page's story, a line to each heading and passage. */
export function linesOf({ sections, names }: BookPage): string[] {
  return sections.flatMap(({ heading: { chapter, title }, isFirst, passages }) => [
    ...(isFirst && chapter ? [`# ${chapter.number ?? ""} ${chapter.title}`] : []),
    ...(isFirst && title ? [`## ${title}`] : []),
    ...passages.map((passage) => {
      if ("says" in passage) return `(${phraseText(passage.says, names)})`;
      return ("cue" in passage && passage.cue ? `${passage.cue}: ` : "") + plain(passage.html);
    }),
  ]);
}

export async function readLines(edition: Edition): Promise<string[]> {
  return linesOf(await readBookPage(edition));
}
