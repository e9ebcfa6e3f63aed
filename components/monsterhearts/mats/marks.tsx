import { infinitive } from "@/lib/engine/labels";
import { phraseText } from "@/lib/engine/phrase";
import { guardedText } from "@/lib/rulesets/monsterhearts/core/wording";
import type { SheetView } from "@/lib/rulesets/monsterhearts/view";
import type { HeartsSeatView } from "../common/props";

const SHAPES = {
  harm: "c3 4.5 6 7.5 6 11a6 6 0 0 1-12 0c0-3.5 3-6.5 6-11z",
  experience: "q1.5 7 8 8.5-6.5 1.5-8 8.5-1.5-7-8-8.5 6.5-1.5 8-8.5z",
};

interface TrackProps {
  of: keyof typeof SHAPES;
  marked: number;
  boxes: number;
  className?: string;
}

/** A row of drops or stars, filled from the left. */
export function Track({ of, marked, boxes, className = "h-5" }: TrackProps) {
  const row = (length: number): string =>
    Array.from({ length }, (_, at) => `M${9 + at * 18} 1${SHAPES[of]}`).join("");
  return (
    <svg
      viewBox={`0 0 ${boxes * 18} 19`}
      role="img"
      aria-label={`${marked} of ${boxes} ${of}`}
      className={`shrink-0 ${className}`}
    >
      <path d={row(boxes)} className="fill-none stroke-edge" />
      <path
        d={row(Math.min(marked, boxes))}
        className={of === "harm" ? "fill-[#d6403a] stroke-alarm" : "fill-flame stroke-flame"}
      />
    </svg>
  );
}

export function Conditions({ names }: { names: string[] }) {
  if (names.length === 0) return null;
  return (
    <ul
      aria-label="Conditions"
      className="flex flex-wrap gap-1.5 font-book italic *:min-w-0 *:rounded-sm *:border-l-2 *:border-flame *:bg-amber/15 *:px-2"
    >
      {names.map((name) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}

/** The Forwards and penalties that apply to a character's next roll. */
export function Carried({ sight, sheet }: { sight: HeartsSeatView; sheet: SheetView }) {
  const lines = [
    ...sheet.forwards.map(
      ({ purpose, until }) =>
        `+1 Forward${purpose && ` to ${infinitive(purpose)}`}${until ? ", in this scene" : ""}`,
    ),
    ...sheet.burdens.map((burden) =>
      burden.kind === "penalty"
        ? "−2 on the next roll in this scene"
        : `Must Hold Steady before ${phraseText(guardedText(burden), sight.names)}`,
    ),
  ];
  if (lines.length === 0) return null;
  return <p className="text-sm whitespace-pre-line">{lines.join("\n")}</p>;
}
