import { Fold } from "@/components/ui/panel";
import { nameOf, type HeartsSeatView } from "../props";
import {
  BEAD_RADIUS,
  KNOT_RADIUS,
  layOut,
  LINE_HEIGHT,
  WIDTH,
  type Knot,
  type Thread,
} from "./layout";
import { Ledger } from "./ledger";

/** Every player character, and each NPC who holds a String or is held by one. */
export function Web({ sight }: { sight: HeartsSeatView }) {
  const { sheets, strings, me } = sight.view;
  if (strings.length === 0) {
    return <p className="text-soft">Nobody has a hold on anybody yet. Backstories change that.</p>;
  }
  const players = sheets.map(({ id }) => id);
  const people = [...new Set([...players, ...strings.flatMap(({ by, on }) => [by, on])])];
  const { height, knots, threads } = layOut(
    people.map((id) => ({ id, name: nameOf(sight, id), isNpc: !players.includes(id) })),
    strings,
  );
  return (
    <>
      <svg
        viewBox={`0 0 ${WIDTH} ${height}`}
        role="img"
        aria-label="The web of Strings. The table that follows says the same."
        className="web mx-auto w-full max-w-sm overflow-visible"
      >
        {/* The reader's own are drawn last, and so lie on top. */}
        {knots
          .toSorted((a, b) => Number(a.id === me) - Number(b.id === me))
          .map((knot) => (
            <Holder
              key={knot.id}
              knot={knot}
              threads={threads.filter(({ by }) => by === knot.id)}
              isNpc={!players.includes(knot.id)}
              isLit={me ? knot.id === me : players.includes(knot.id)}
            />
          ))}
      </svg>
      <p className="text-center text-xs text-soft">
        Each arrow runs from the holder: one String, unless it says more. Touch a name to see only
        what they hold.
      </p>
      <Fold summary="As a table">
        <Ledger sight={sight} />
      </Fold>
    </>
  );
}

interface HolderProps {
  knot: Knot;
  threads: Thread[];
  isNpc: boolean;
  isLit: boolean;
}

/** One character and the Strings that they hold, in as few elements as can draw them. */
function Holder({ knot: { x, y, label }, threads, isNpc, isLit }: HolderProps) {
  const beads = threads.flatMap(({ bead, count }) => (bead ? { ...bead, count } : []));
  return (
    <g className={isLit ? "text-flame" : "text-soft"}>
      {threads.length > 0 && (
        <g className="threads">
          <path d={threads.map(({ line }) => line).join("")} className="fill-none stroke-current" />
          <path d={threads.map(({ arrow }) => arrow).join("")} className="fill-current" />
          <path
            d={beads.map((bead) => `M${bead.x} ${bead.y}h0`).join("")}
            strokeWidth={2 * BEAD_RADIUS}
            strokeLinecap="round"
            className="stroke-current"
          />
          {beads.map((bead, at) => (
            <text key={at} x={bead.x} y={bead.y + 3.6} className="count">
              {bead.count}
            </text>
          ))}
        </g>
      )}
      <circle
        cx={x}
        cy={y}
        r={KNOT_RADIUS}
        className={`stroke-current ${isNpc ? "fill-ground" : "fill-current"}`}
      />
      {label.lines.map((line, at) => (
        <text
          key={at}
          x={label.x}
          y={label.y + at * LINE_HEIGHT}
          textAnchor={label.anchor}
          className={isNpc ? "name" : "name font-semibold"}
        >
          {line}
        </text>
      ))}
    </g>
  );
}
