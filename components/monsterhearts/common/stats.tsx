import { signed, STATS, type Stat, type Stats } from "@/lib/rulesets/monsterhearts/skins/stats";

const LIT = "border-flame bg-amber/15 shadow-[0_0_1rem_-0.4rem_var(--color-amber)]";

interface StatsProps {
  stats: Stats;
  highlights?: Stat[];
}

function Highlighted() {
  return (
    <span role="img" aria-label="highlighted" className="text-flame">
      *
    </span>
  );
}

export function StatTiles({ stats, highlights = [] }: StatsProps) {
  return (
    <ul aria-label="Stats" className="grid grid-cols-4 gap-1.5 text-center text-sm">
      {STATS.map((stat) => (
        <li
          key={stat}
          className={`rounded-lg border py-1.5 ${highlights.includes(stat) ? LIT : "border-line"}`}
        >
          <b className="block font-book text-2xl leading-tight font-semibold">
            {signed(stats[stat])}
          </b>{" "}
          {stat}
          {highlights.includes(stat) && <Highlighted />}
        </li>
      ))}
    </ul>
  );
}

export function StatLine({ stats, highlights = [] }: StatsProps) {
  return (
    <span className="flex flex-wrap gap-x-3 text-sm text-soft">
      {STATS.map((stat) => (
        <span key={stat} className={highlights.includes(stat) ? "font-semibold text-flame" : ""}>
          {`${stat} ${signed(stats[stat])}`}
          {highlights.includes(stat) && <Highlighted />}{" "}
        </span>
      ))}
    </span>
  );
}
