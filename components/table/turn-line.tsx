import { Say } from "@/components/ui/say";
import type { Sight, TurnSight } from "@/lib/games/sight";

/** A turn in a sentence, for whoever is reading. */
export function TurnLine({ sight, turn }: { sight: Sight; turn: TurnSight }) {
  const task = <Say phrase={turn.task} names={sight.names} />;
  return turn.seatId === sight.me.id ? (
    <a href="#turn" className="link font-semibold">
      Your turn to {task}
    </a>
  ) : (
    <span className="text-soft">
      Waiting for <b className="font-semibold text-ink">{sight.names.seats[turn.seatId]}</b> to{" "}
      {task}
    </span>
  );
}
