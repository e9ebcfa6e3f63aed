import type { TitlePage } from "./front-matter";
import type { Heading } from "./outline";

/** The headings of the book's parts, which are the same on the web and in every download. */
export const PARTS = {
  contents: "Contents",
  prologue: "Prologue",
  cast: "The cast",
  memorial: "In memory",
};

export function chapterLabel({ chapter }: Heading): string | null {
  return chapter?.number ? `Chapter ${chapter.number}` : null;
}

export function colophon({ game }: TitlePage): string {
  return `Played in ${game.title}, a game by ${game.author}, and set by Vigil, which is unofficial.`;
}
