import { pick, type Random } from "@/lib/engine/random";

export function chance(percent: number, random: Random): boolean {
  return random.below(100) < percent;
}

export function between(min: number, max: number, random: Random): number {
  return min + random.below(max - min + 1);
}

export function newSeed(random: Random): number {
  return random.below(2 ** 32);
}

export function pickIfAny<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items.length > 0 ? pick(items, random) : undefined;
}

/** Picks an item with a chance in proportion to its weight. Undefined if every weight is 0. */
export function pickWeighted<Item>(
  items: readonly Item[],
  weightOf: (item: Item) => number,
  random: Random,
): Item | undefined {
  const weights = items.map(weightOf);
  let point = (random.below(2 ** 30) / 2 ** 30) * weights.reduce((sum, weight) => sum + weight, 0);
  return items[weights.findIndex((weight) => (point -= weight) < 0)];
}
