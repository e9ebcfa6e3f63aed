import { CommandButton } from "@/components/seat/command-button";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import { lengthOfTime } from "@/lib/pace/wording";

const STOPPED = { away: "Away: clock stopped", paused: "Paused: clock stopped", finished: null };

/** A word on a turn's clock, unless it is simply running. */
export function clockState({ isOverdue, stopped }: TurnView): string | null {
  return isOverdue ? "Overdue" : stopped && STOPPED[stopped];
}

/** What the GM can do about one awaited turn's deadline. */
export function TurnControls({ seatView, turn }: { seatView: SeatView; turn: TurnView }) {
  const { controls } = turn;
  if (!controls) return null;

  const { turnHours } = seatView.game;
  const input = { turnId: turn.id };
  const name = seatView.names.seats[turn.seatId] ?? "this seat";
  const isPass = turn.source === "table";
  const effect = isPass
    ? `This passes for ${name}.`
    : `This answers for ${name} with the least that the rules allow.`;
  const quiet = controls.wouldQuiet ? " Their seat goes quiet until they are back." : "";
  return (
    <div className="mt-1 flex flex-wrap items-center gap-1.5 text-ink">
      {controls.canExtend && turnHours !== null && (
        <CommandButton command="extendTurn" input={input} small>
          Add {lengthOfTime(turnHours)}
        </CommandButton>
      )}
      {controls.canDefault && (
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
