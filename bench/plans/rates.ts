import { seededRandom } from "@/lib/engine/random";
import { CONDITIONS, stays, type Condition } from "@/lib/rulesets/curse/core/removal-state";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { playChallenge, PLAYERS, readyTable, type Stakes } from "./challenge";

export interface Rates {
  /** The share of characters who end with each condition. */
  outcomes: Record<Condition, number>;
  /** The share of Challenges in which at least one character leaves. */
  anyLeaves: number;
  /** For each player in drawing order: the share of Challenges that they leave in, and the mean Memory paid. */
  leaves: number[];
  memorySpent: number[];
}

/** The same tables serve every pair of plans, so that only the plans differ. */
export function readyTables(count: number): CurseState[] {
  return Array.from({ length: count }, (_, seed) => readyTable(seededRandom(seed)));
}

export function measureRates(
  tables: CurseState[],
  plans: { players: string; gm: string },
  stakes: Stakes,
): Rates {
  const random = seededRandom(tables.length);
  const played = tables.map((table) => playChallenge(table, plans, stakes, random));
  const fates = played.map((events) => events.filter((one) => one.type === "outcome-applied"));
  const losses = fates.map((all) => all.filter(({ condition }) => !stays(condition)));
  const removals = played.flat().filter((event) => event.type === "cards-removed");
  const mean = (items: unknown[]): number => items.length / tables.length;
  const share = (wanted: Condition): number =>
    mean(fates.flat().filter(({ condition }) => condition === wanted)) / PLAYERS.length;
  return {
    outcomes: Object.fromEntries(CONDITIONS.map((one) => [one, share(one)])) as Rates["outcomes"],
    anyLeaves: mean(losses.filter((lost) => lost.length > 0)),
    leaves: PLAYERS.map((player) => mean(losses.flat().filter(({ seat }) => seat === player))),
    memorySpent: PLAYERS.map((player) =>
      mean(removals.flatMap(({ seat, cards }) => (seat === player ? cards : []))),
    ),
  };
}
