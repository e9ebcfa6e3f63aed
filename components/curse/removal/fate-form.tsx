"use client";

import type { ReactNode } from "react";
import { MoveForm, OtherFields } from "@/components/offers/move-form";
import { OfferForm } from "@/components/offers/offer-form";
import { useOfferForm } from "@/components/offers/use-offer-form";
import { useSeat } from "@/components/seat/context";
import { Say } from "@/components/ui/say";
import type { Offer } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { DrawnView } from "@/lib/rulesets/curse/view";
import { Board } from "./board";
import type { BoardData } from "./board-data";
import { answered, Words } from "./controls";
import { FateCards, useTurning } from "./fate-cards";

interface FateFormProps {
  accept: Offer;
  /** The offer to keep a card without accepting it yet. */
  keep?: Offer;
  board: BoardData;
  title: string;
  cards: DrawnView[];
  /** At the foot of the board. */
  children: ReactNode;
}

/** Keeps a drawn card and accepts it. The button works at once, but names no face-down card. */
export function FateForm({ accept, keep, board, title, cards, children }: FateFormProps) {
  const { names } = useSeat();
  const form = useOfferForm(accept);
  const turning = useTurning(board.id, cards);
  const { card } = form.values;
  const at = cards.findIndex(({ piece }) => piece.code === card);
  const kept = turning.isUp(at) ? cards[at] : undefined;
  const action = kept
    ? say`Accept ${{ piece: kept.piece }} ${kept.condition.name}`
    : ["Accept my fate"];
  const choose = (code: string): void => form.choose({ card: code });
  const keeping = cards.length > 1 ? { code: card, choose } : undefined;
  return (
    <>
      <MoveForm form={form} button={<Say phrase={action} names={names} />}>
        <Board
          board={board}
          lead={<FateCards title={title} cards={cards} turning={turning} keeping={keeping} />}
        >
          {children}
        </Board>
        <Words form={form} />
        <OtherFields form={form} except={["card"]} />
      </MoveForm>
      {keep && <OfferForm offer={answered(keep, { card })} as="other" />}
    </>
  );
}
