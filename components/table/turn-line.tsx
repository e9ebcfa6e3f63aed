import { Say } from "@/components/ui/say";
import { listOf, phraseText } from "@/lib/engine/phrase";
import type { Sight, TurnSight } from "@/lib/games/sight";

interface TurnLineProps {
  sight: Sight;
  turn: TurnSight;
  /** Every seat that the sentence is about, if others have the same task. */
  seats?: string[];
}

/** A turn in a sentence, for whoever is reading. */
export function TurnLine({ sight, turn, seats = [turn.seatId] }: TurnLineProps) {
  const names = phraseText(listOf(seats.map((seat) => ({ seat }))), sight.names);
  const task = <Say phrase={turn.task} names={sight.names} />;
  return turn.seatId === sight.me.id ? (
    <a href="#turn" className="link font-semibold">
      Your turn to {task}
    </a>
  ) : (
    <span className="text-soft">
      Waiting for <b className="font-semibold text-ink">{names}</b> to {task}
    </span>
  );
}
