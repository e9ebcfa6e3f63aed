"use client";

import type { CSSProperties, ReactNode } from "react";
import { useSeat } from "@/components/seat/context";
import { count } from "@/lib/engine/phrase";
import { endings, percent } from "@/lib/rulesets/curse/removal/chances";
import type { BoardData } from "./board-data";
import { deckAfter, forecast, type Change } from "./forecast";

interface DeckProps {
  board: BoardData;
  change?: Change;
}

/** The Resolution Deck, a block for each card, with those that the viewer has picked marked. */
export function Deck({ board, change }: DeckProps) {
  return (
    <div className="suits">
      {board.suits.map(({ suitName, condition, inDeck }, at) => {
        const after = inDeck + (change?.cards?.[at] ?? 0);
        return (
          <div
            key={suitName}
            role="img"
            aria-label={`In the deck: ${count(after, "card")} of ${suitName}, for ${condition?.name}`}
            data-condition={condition?.key}
            className="pips"
          >
            {Array.from({ length: Math.max(inDeck, after) }, (_, nth) => (
              <i
                key={nth}
                data-change={nth >= inDeck ? "added" : nth >= after ? "removed" : undefined}
                style={{ "--nth": nth } as CSSProperties}
              />
            ))}
          </div>
        );
      })}
    </div>
  );
}

interface OddsProps extends DeckProps {
  /** Follows the odds as they were without the picked cards: "without these". */
  otherwise?: string;
  /** Set under a player's odds. */
  below?(seat: string): ReactNode;
}

/** The viewer's chance to stay, with the others' in a line. Anyone not involved sees each in full. */
export function Odds({ board, change = {}, otherwise, below }: OddsProps) {
  const { names, seatId } = useSeat();
  const mine = board.players.filter(({ seat }) => seat === seatId);
  const inFull = mine.length > 0 ? mine : board.players;
  // A half-built deck is too small for the draws of later players, so their odds would mislead.
  const others = board.players.filter((one) => board.step === "spend" && !inFull.includes(one));
  return (
    <div className="space-y-2">
      {inFull.map(({ seat, character }) => {
        const { stay, succeed, draws } = forecast(board, seat, change);
        const before = forecast(board, seat, { scopes: change.scopes }).stay;
        return (
          <div key={seat} className="space-y-1">
            <p role="status" className="flex flex-wrap items-baseline justify-between gap-x-3">
              <b className="font-book font-semibold">
                {names.characters[character]} stays: {percent(stay)}
              </b>{" "}
              <span className="text-sm text-soft">
                {change.cards?.some(Boolean)
                  ? `${percent(before)} ${otherwise}`
                  : `draws ${count(draws, "card")}`}
              </span>
            </p>
            <div aria-hidden className="odds-bar">
              {endings(deckAfter(board, change), draws).map(([condition, share]) => (
                <i
                  key={condition}
                  data-condition={condition}
                  style={{ width: `${share * 100}%` }}
                />
              ))}
            </div>
            {mine.length > 0 && (
              <p className="text-sm leading-snug text-soft">
                Can succeed: {percent(succeed)}.{others.length > 0 && " To stay: "}
                {others
                  .map(
                    (other) =>
                      `${names.characters[other.character]}\u00a0${percent(forecast(board, other.seat, change).stay)}`,
                  )
                  .join(", ")}
              </p>
            )}
            {below?.(seat)}
          </div>
        );
      })}
    </div>
  );
}
