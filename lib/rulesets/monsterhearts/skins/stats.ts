export const STATS = ["hot", "cold", "volatile", "dark"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

/** A hint for a player who has to pick a stat before they have rolled one. */
export const STATS_ARE_FOR =
  "Hot is for attracting and persuading, cold for cutting down and keeping calm, volatile for fighting and fleeing, and dark for visions.";

export const MAX_STAT = 3;

/** "+1", "+0", "−2". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}
