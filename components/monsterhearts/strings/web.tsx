import { Fold } from "@/components/ui/panel";
import { Why } from "@/components/ui/why";
import { nameOf, type HeartsSeatView } from "../common/props";
import {
  BADGE_RADIUS,
  layOut,
  LINE_HEIGHT,
  NODE_RADIUS,
  WIDTH,
  type Edge,
  type GraphNode,
} from "./layout";
import { Ledger } from "./ledger";

/** A graph of every player character, and each NPC who is at either end of a String. */
export function Web({ sight }: { sight: HeartsSeatView }) {
  const { sheets, strings, me } = sight.view;
  if (strings.length === 0) {
    return <p className="text-soft">Nobody has a hold on anybody yet. Backstories change that.</p>;
  }
  const players = sheets.map(({ id }) => id);
  const people = [...new Set([...players, ...strings.flatMap(({ by, on }) => [by, on])])];
  const { height, nodes, edges } = layOut(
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
        {/* The reader's own character is drawn last, so that its edges are on top. */}
        {nodes
          .toSorted((a, b) => Number(a.id === me) - Number(b.id === me))
          .map((node) => (
            <Holder
              key={node.id}
              node={node}
              edges={edges.filter(({ by }) => by === node.id)}
              isNpc={!players.includes(node.id)}
              isLit={me ? node.id === me : players.includes(node.id)}
            />
          ))}
      </svg>
      <p className="text-center text-xs text-soft">
        Each arrow runs from the holder: one String, unless it says more. Touch a name to see only
        what they hold. <Why ruleset={sight.game.ruleset} rule="string.ledger" />
      </p>
      <Fold summary="As a table">
        <Ledger sight={sight} />
      </Fold>
    </>
  );
}

interface HolderProps {
  node: GraphNode;
  edges: Edge[];
  isNpc: boolean;
  isLit: boolean;
}

/** One character and the Strings that they hold, in as few elements as can draw them. */
function Holder({ node: { x, y, label }, edges, isNpc, isLit }: HolderProps) {
  const badges = edges.flatMap(({ badge, count }) => (badge ? { ...badge, count } : []));
  return (
    <g className={isLit ? "text-flame" : "text-soft"}>
      {edges.length > 0 && (
        <g className="threads">
          <path d={edges.map(({ line }) => line).join("")} className="fill-none stroke-current" />
          <path d={edges.map(({ arrow }) => arrow).join("")} className="fill-current" />
          <path
            d={badges.map((badge) => `M${badge.x} ${badge.y}h0`).join("")}
            strokeWidth={2 * BADGE_RADIUS}
            strokeLinecap="round"
            className="stroke-current"
          />
          {badges.map((badge, at) => (
            <text key={at} x={badge.x} y={badge.y + 3.6} className="count">
              {badge.count}
            </text>
          ))}
        </g>
      )}
      <circle
        cx={x}
        cy={y}
        r={NODE_RADIUS}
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
