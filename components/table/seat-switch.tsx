import { Flame } from "@/components/ui/flame";
import { ActionForm } from "@/components/ui/form";
import type { FormAction } from "@/components/ui/use-form-action";
import type { SeatView } from "@/lib/game/seat-view";

interface SeatSwitchProps {
  seatView: SeatView;
  action: FormAction;
}

/** At a practice table one person plays everybody. A flame marks the seats that are awaited. */
export function SeatSwitch({ seatView, action }: SeatSwitchProps) {
  return (
    <ActionForm action={action} aria-label="Practice seats" className="space-y-1.5">
      <input type="hidden" name="game" value={seatView.game.id} />
      <p className="text-sm text-soft">
        This is a practice table, and you hold every seat. Follow the flame.
      </p>
      <div className="flex flex-wrap gap-1.5">
        {seatView.seats.map(({ id, role }) => {
          const isAwaited = seatView.turns.some((turn) => turn.seatId === id);
          return (
            <button
              key={id}
              name="seat"
              value={id}
              aria-pressed={id === seatView.me.id}
              className="flex min-h-11 grow items-center justify-center gap-1.5 rounded-lg border border-edge px-2 aria-pressed:border-flame aria-pressed:bg-amber/15 aria-pressed:font-semibold"
            >
              {isAwaited && <Flame className="h-4" />}
              {seatView.names.seats[id]}
              {role === "gm" && ` (${seatView.gmTitle})`}
              {isAwaited && <span className="sr-only"> (awaited)</span>}
            </button>
          );
        })}
      </div>
    </ActionForm>
  );
}
