import type { ReactNode } from "react";
import { Coaching } from "@/components/guide/coaching";
import { PausedTurn } from "@/components/safety/paused";
import { Flame } from "@/components/ui/flame";
import { Say } from "@/components/ui/say";
import { When } from "@/components/ui/when";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import { inScene } from "@/lib/game/turn-scene";

interface DecisionProps {
  seatView: SeatView;
  /** Without a turn, only the children are drawn, and they keep their state when one comes. */
  turn?: TurnView;
  isFirst: boolean;
  children: ReactNode;
}

/** One of the viewer's turns: what they must decide, in a line, over the means to answer it. */
export function Decision({ seatView, turn, isFirst, children }: DecisionProps) {
  return (
    <section
      id={isFirst ? "turn" : undefined}
      data-turn={turn?.id}
      aria-labelledby={turn && `task-${turn.id}`}
      tabIndex={turn && -1}
      className="space-y-3 outline-none empty:hidden"
    >
      {turn && (
        <h2 id={`task-${turn.id}`} className="decision-heading">
          <Flame className="h-4" />
          <span className="min-w-0">
            Your turn to <Say phrase={turn.task} names={seatView.names} />
            {turn.source !== "rules" && inScene(seatView, turn)}
          </span>
        </h2>
      )}
      {turn && isFirst && seatView.coaching && <Coaching {...seatView.coaching} />}
      {turn && <PausedTurn seatView={seatView} turn={turn} />}
      {children}
      {turn?.dueAt && (
        <p className="text-center text-sm text-soft">
          Due <When at={turn.dueAt} />
        </p>
      )}
    </section>
  );
}
