import { CommandButton } from "@/components/seat/command-button";
import { Badge } from "@/components/ui/notice";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import { lengthOfTime } from "@/lib/pace/wording";

const STOPPED = { away: "Away: clock stopped", paused: "Paused: clock stopped", finished: null };

/** How one awaited turn's clock stands and, for the GM, what can be done about it. */
export function TurnControls({ seatView, turn }: { seatView: SeatView; turn: TurnView }) {
  const { controls } = turn;
  const { turnHours, kind } = seatView.game;
  const state = turn.isOverdue ? "Overdue" : turn.stopped && STOPPED[turn.stopped];
  if (!controls && !state) return null;

  const input = { turnId: turn.id };
  const name = seatView.names.seats[turn.seatId] ?? "this seat";
  const isPass = turn.source === "table";
  const effect = isPass
    ? `This passes for ${name}.`
    : `This answers for ${name} with the least that the rules allow.`;
  const quiet = controls?.wouldQuiet ? " Their seat goes quiet until they are back." : "";
  return (
    <div
      role="group"
      aria-label={`Waiting for ${name}`}
      className="mt-1 flex flex-wrap items-center gap-1.5"
    >
      {state && <Badge lit={turn.isOverdue}>{state}</Badge>}
      {controls?.wasNudged && <Badge>Nudged</Badge>}
      {controls?.canNudge && kind === "real" && (
        <CommandButton command="nudge" input={input} small>
          Nudge
        </CommandButton>
      )}
      {controls?.canExtend && turnHours !== null && (
        <CommandButton command="extendTurn" input={input} small>
          Add {lengthOfTime(turnHours)}
        </CommandButton>
      )}
      {controls?.canDefault && (
        <CommandButton
          command="takeDefault"
          input={input}
          warning={`${effect} They are told, and the timeline says so.${quiet}`}
          small
        >
          {isPass ? "Pass for them" : "Take default"}
        </CommandButton>
      )}
    </div>
  );
}
