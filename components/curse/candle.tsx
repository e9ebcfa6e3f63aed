import { Flame } from "@/components/ui/flame";
import type { PlayerView } from "@/lib/rulesets/curse/view";

export function candleWords({ wick, choice }: PlayerView): string {
  if (choice === "candle") return "The candle is lit";
  return choice === "curse" ? "Cursed the darkness" : `Wick ${wick.filled} of ${wick.of}`;
}

/** The candle fills with wax as its Wick does, and burns once it has been chosen. */
export function Candle({ player }: { player: PlayerView }) {
  const { wick, choice } = player;
  return (
    <div aria-hidden className="flex w-9 shrink-0 flex-col items-center">
      <div className="flex h-7 items-end">
        {choice === "candle" && (
          <Flame burning className="h-7 drop-shadow-[0_0_0.5rem_var(--color-amber)]" />
        )}
      </div>
      <div className="h-1.5 w-0.5 bg-soft" />
      <div className="flex h-12 w-6 flex-col-reverse gap-px overflow-hidden rounded-t-sm border border-edge">
        {Array.from({ length: wick.of }, (_, at) => (
          <div
            key={at}
            className={`grow ${choice === "curse" ? "bg-line" : at < wick.filled ? "bg-[#e9d3a1]" : ""}`}
          />
        ))}
      </div>
      <div className="h-1 w-9 rounded-full bg-edge" />
    </div>
  );
}
