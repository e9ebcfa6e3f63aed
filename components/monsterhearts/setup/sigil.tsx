import type { Skin } from "@/lib/rulesets/monsterhearts/skins/schema";
import { MAX_STAT, STATS } from "@/lib/rulesets/monsterhearts/skins/stats";

/**
 * A Skin's emblem: a moth with a wing for each stat. It is computed, so custom Skins get one too.
 */
export function Sigil({ skin }: { skin: Skin }) {
  const wings = STATS.map((stat, at) => {
    const reach = 10 + (9 * (Math.max(-1, skin.stats[stat]) + 1)) / (MAX_STAT - 1);
    const [x, y] = [at % 2 ? 1 : -1, at < 2 ? -1 : 0.85].map((way) => way * Math.min(reach, 21));
    return `M0 0Q0 ${y} ${x} ${y}Q${x} 0 0 0`;
  });
  return (
    <svg viewBox="-24 -24 48 48" aria-hidden className="size-14 shrink-0 stroke-flame">
      <path d={wings.join("")} className="fill-amber/25" strokeLinejoin="round" />
      <path d="M0-5V10M0-5q-1-8-5-12M0-5q1-8 5-12" fill="none" strokeLinecap="round" />
    </svg>
  );
}
