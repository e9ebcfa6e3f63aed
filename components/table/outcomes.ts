import type { Phrase } from "@/lib/engine/phrase";
import type { TurnView } from "@/lib/game/seat-view";
import type { Block } from "@/lib/timeline/page";

/** How a turn's thread came out. On a phone the panel covers the timeline that says so. */
export function outcomesFor({ task, help = [] }: TurnView, { entries }: Block): Phrase[] {
  // Help that names the character has said it already.
  if (charactersIn(help).length > 0) return [];
  const isAbout = (character?: string): boolean =>
    charactersIn(task).every((id) => id === character);
  return entries
    .flatMap((entry) => (entry.post || entry.isTakenBack ? [] : entry.fact))
    .filter(({ weight, character }) => weight === "outcome" && isAbout(character))
    .map(({ says }) => says);
}

function charactersIn(phrase: Phrase): string[] {
  return phrase.flatMap((word) =>
    typeof word !== "string" && "character" in word ? word.character : [],
  );
}
