import type { Option } from "@/lib/engine/offer";
import { KING } from "../core/cards";
import { valueOptions } from "../core/fields";

/** The whole scale in a line, to read before choosing. */
export const SCALE = "Anyone manages 2. Half of all cards reach 8. K strains an expert.";

/** Each benchmark holds up to its difficulty. */
const BENCHMARKS: [upTo: number, like: string][] = [
  [2, "No effort, like lighting a stove"],
  [4, "Easy, like climbing a farm gate in the dark"],
  [6, "Takes care, like calming a frightened child"],
  [8, "Takes skill, like starting a long-dead engine"],
  [10, "Hard, like swimming a river in flood"],
  [12, "Work for an expert, like talking down a mob"],
  [KING, "Strains an expert, like surgery by lamplight"],
];

/** The ranks in a suit deck, 2 to K. */
const RANKS = KING - 1;

/** The difficulties, each with something to measure it by. */
export function difficultyOptions(): Option[] {
  return valueOptions().map((option) => {
    const difficulty = Number(option.value);
    const like = BENCHMARKS.find(([upTo]) => difficulty <= upTo)?.[1];
    const chance = Math.round((100 * (KING + 1 - difficulty)) / RANKS);
    return { ...option, about: [`${like}. ${chance}% of cards reach it.`] };
  });
}
