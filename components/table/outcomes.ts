import type { Phrase } from "@/lib/engine/phrase";
import type { TurnView } from "@/lib/game/seat-view";
import type { Block } from "@/lib/timeline/page";

/** The outcomes in a turn's thread. Its decision repeats them, as the thread may be far above. */
export function outcomesFor({ task, help = [] }: TurnView, { entries }: Block): Phrase[] {
  // If the turn's help names the character, it already gives the outcome.
  if (charactersIn(help).length > 0) return [];
  const isAbout = (character?: string): boolean =>
    charactersIn(task).every((id) => id === character);
  return entries
    .flatMap((entry) => (entry.post || entry.isTakenBack ? [] : entry.fact))
    .filter(({ weight, character }) => weight === "outcome" && isAbout(character))
    .filter(({ moment }) => !moment) // The ruleset's own screens show these as results.
    .map(({ says }) => says);
}

function charactersIn(phrase: Phrase): string[] {
  return phrase.flatMap((word) =>
    typeof word !== "string" && "character" in word ? word.character : [],
  );
}
