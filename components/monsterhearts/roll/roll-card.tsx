import type { ReactNode } from "react";
import { Portrait } from "@/components/ui/portrait";
import type { MadeMove } from "@/lib/rulesets/monsterhearts/view";
import { nameOf, type HeartsSeatView } from "../common/props";
import { DiceTray } from "./dice-tray";

interface RollProps {
  sight: HeartsSeatView;
  roll: MadeMove;
}

/** The move, who made it, and on whom. */
export function RollHeading({ sight, roll: { character, targets, move } }: RollProps) {
  const face = (id: string) => (
    <Portrait key={id} name={nameOf(sight, id)} picture={sight.portraits[id]} />
  );
  return (
    <header className="flex items-center gap-3">
      <div className="flex shrink-0 -space-x-2 *:ring-2 *:ring-raised">
        {[character, ...targets.slice(0, 2)].map(face)}
      </div>
      <div className="min-w-0 leading-tight">
        <h3 className="font-book text-lg leading-tight font-semibold">{move}</h3>
        <p className="text-sm text-soft">
          {nameOf(sight, character)}
          {targets.length > 0 && `, on ${targets.map((id) => nameOf(sight, id)).join(", ")}`}
        </p>
      </div>
    </header>
  );
}

/** A move as it stands, with its dice if it has any. */
export function RollCard({ sight, roll, children }: RollProps & { children?: ReactNode }) {
  const { id, dice } = roll;
  return (
    <div className="roll-card">
      <RollHeading sight={sight} roll={roll} />
      {dice && <DiceTray roll={id} pieces={dice.pieces} sum={dice} />}
      {children}
    </div>
  );
}
