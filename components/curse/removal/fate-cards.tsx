"use client";

import { useId, useState } from "react";
import { Piece } from "@/components/ui/piece";
import { useFromBrowser } from "@/components/ui/use-from-browser";
import type { DrawnView } from "@/lib/rulesets/curse/view";
import { Choice } from "./controls";
import { Meaning } from "./meaning";
import { useSeen } from "./use-seen";

interface Turning {
  /** The places of the cards that were turned on this visit. */
  turned: number[];
  isUp(at: number): boolean;
  turn(at: number): void;
}

/** Which of a player's own cards they have turned over. Once all are, they stay face up. */
export function useTurning(removal: string, cards: DrawnView[]): Turning {
  const seen = useSeen(removal);
  const [turned, setTurned] = useState<number[]>([]);
  const wereTurned = useFromBrowser(() => seen.has("fate"));
  const isUp = (at: number): boolean => Boolean(wereTurned) || turned.includes(at);
  function turn(at: number): void {
    if (isUp(at)) return;
    setTurned([...turned, at]);
    if (cards.every((_, other) => other === at || isUp(other))) seen.add(["fate"]);
  }
  return { turned, isUp, turn };
}

interface FateCardsProps {
  title: string;
  cards: DrawnView[];
  turning: Turning;
  /** Set while there is a card to choose. */
  keeping?: { code: unknown; choose(code: string): void };
}

/**
 * A player's own cards, face down until touched. Only app/styles/playback.css hides their faces, so
 * a screen reader, or a browser without scripts, has them from the start.
 */
export function FateCards({ title, cards, turning, keeping }: FateCardsProps) {
  const name = useId();
  const kept = cards.findIndex(({ piece }) => piece.code === keeping?.code);
  return (
    <div className="space-y-1.5 border-b border-line pb-2">
      <p id={name} className="text-center font-book text-lg font-semibold">
        {title}
      </p>
      <div role={keeping ? "radiogroup" : "group"} aria-labelledby={name} className="fate">
        {cards.map(({ piece, condition }, at) => {
          const face = (
            <>
              <Piece piece={piece} /> <Meaning name={condition.name} />
            </>
          );
          // The two copies of a card are one answer, so only the first is a radio button.
          const isAnswer = cards.findIndex((card) => card.piece.code === piece.code) === at;
          return (
            <div
              key={at}
              tabIndex={-1}
              data-down={!turning.isUp(at) || undefined}
              data-turned={turning.turned.includes(at) || undefined}
            >
              {!turning.isUp(at) && (
                <button
                  type="button"
                  aria-label={cards.length > 1 ? `Turn over card ${at + 1}` : "Turn over your card"}
                  onClick={({ currentTarget }) => {
                    // The button is about to go, and the focus would fall to the page.
                    currentTarget.parentElement?.focus({ preventScroll: true });
                    turning.turn(at);
                  }}
                >
                  {cards.length > 3 ? "Turn" : "Turn over"}
                </button>
              )}
              {keeping && isAnswer ? (
                <Choice
                  look="pick"
                  name={name}
                  checked={at === kept}
                  onChange={() => {
                    turning.turn(at);
                    keeping.choose(piece.code);
                  }}
                >
                  {face}
                </Choice>
              ) : (
                <div className="pick">{face}</div>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

/** A player's own cards where there is nothing left to choose. */
export function OwnFate({ id, title, cards }: { id: string; title: string; cards: DrawnView[] }) {
  return <FateCards title={title} cards={cards} turning={useTurning(id, cards)} />;
}
