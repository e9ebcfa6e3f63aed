import { Say } from "@/components/ui/say";
import { listOf, phraseText } from "@/lib/engine/phrase";
import type { SeatView, TurnView } from "@/lib/game/seat-view";

interface TurnLineProps {
  seatView: SeatView;
  turn: TurnView;
  /** Every seat that the sentence is about, if others have the same task. */
  seats?: string[];
}

/** "Your turn to …" or "Waiting for Ana to …", depending on who is reading. */
export function TurnLine({ seatView, turn, seats = [turn.seatId] }: TurnLineProps) {
  const names = phraseText(listOf(seats.map((seat) => ({ seat }))), seatView.names);
  const task = <Say phrase={turn.task} names={seatView.names} />;
  return turn.seatId === seatView.me.id ? (
    <a href="#turn" className="link font-semibold">
      Your turn to {task}
    </a>
  ) : (
    <span className="text-soft">
      Waiting for <b className="font-semibold text-ink">{names}</b> to {task}
    </span>
  );
}
