import type { Story } from "./story";

/** By nearest rank: the least count that this share of the stories came in at or under. */
function percentile(counts: number[], share: number): number {
  return counts.toSorted((a, b) => a - b)[Math.ceil(share * counts.length) - 1] ?? NaN;
}

/** The mean of the middle two, for an even number of counts. */
function median(counts: number[]): number {
  const upper = counts.toSorted((a, b) => a - b)[Math.floor(counts.length / 2)] ?? NaN;
  return (percentile(counts, 0.5) + upper) / 2;
}

/** The keys that `npm run pace -- --json` prints for whole stories. */
export function storyFigures(stories: Story[]) {
  const lengths = stories.map(({ waits }) => waits.length);
  const firsts = stories.map(({ firstRemoval }) => firstRemoval);
  return {
    story: median(lengths),
    storyP90: percentile(lengths, 0.9),
    firstRemoval: median(firsts),
    firstRemovalP90: percentile(firsts, 0.9),
    firstOutcome: median(stories.map(({ firstOutcome }) => firstOutcome)),
    removalsPerStory: median(stories.map(({ removals }) => removals)),
    lossShare: stories.filter(({ losesCharacter }) => losesCharacter).length / stories.length,
    stories: stories.length,
  };
}
