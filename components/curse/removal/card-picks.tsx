import { useSeat } from "@/components/seat/context";
import { Piece } from "@/components/ui/piece";
import type { Json, Option } from "@/lib/engine/offer";
import { phraseText } from "@/lib/engine/phrase";
import type { BoardData } from "./board-data";
import { Choice } from "./controls";

interface CardPicksProps {
  board: BoardData;
  label: string;
  /** Each suit's options, in the board's order. */
  columns: Option[][];
  picked: Json[];
  /** Whether one more card may be picked in the suit at this place. */
  mayPick?(at: number): boolean;
  onToggle(value: Json): void;
}

/** Cards to pick from, each lying under its suit's meaning. */
export function CardPicks({ board, label, columns, picked, mayPick, onToggle }: CardPicksProps) {
  const { names } = useSeat();
  return (
    <fieldset className="min-w-0 border-t border-line">
      <legend className="mx-auto px-2 text-sm text-soft">{label}</legend>
      <div className="suits pt-1">
        {columns.map((options, at) => (
          <div
            key={at}
            role="group"
            aria-label={board.suits[at]?.condition?.name}
            className={board.step === "spend" ? "picks stacked" : "picks"}
          >
            {options.map(({ value, piece, label }) => {
              const caption = piece?.code === "back" ? "Next" : phraseText(label, names);
              return (
                <Choice
                  key={String(value)}
                  look="pick"
                  checked={picked.includes(value)}
                  disabled={!picked.includes(value) && mayPick?.(at) === false}
                  onChange={() => onToggle(value)}
                >
                  {piece && <Piece piece={piece} />}
                  {caption !== piece?.code && caption}
                </Choice>
              );
            })}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
