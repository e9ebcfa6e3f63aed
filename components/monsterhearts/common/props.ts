import { offersOn } from "@/components/offers/offers";
import type { PartProps, ScreenProps } from "@/components/table/screens";
import type { Offer } from "@/lib/engine/offer";
import type { SeatView, TurnView } from "@/lib/game/seat-view";
import type { SheetView, View } from "@/lib/rulesets/monsterhearts/view";

export type HeartsProps = ScreenProps<View>;
export type HeartsPartProps = PartProps<View>;
export type HeartsSeatView = SeatView<View>;
export type AnswerProps = HeartsProps & { turn: TurnView };

export function mySheet({ view }: HeartsSeatView): SheetView | undefined {
  return view.sheets.find(({ id }) => id === view.me);
}

export function answersTo({ offers }: HeartsSeatView, { key }: TurnView): Offer[] {
  return offers.filter(({ turnId }) => turnId === key);
}

export function nameOf(sight: HeartsSeatView, character: string): string {
  return sight.names.characters[character] ?? "Someone";
}

/** The optional moves on a subject, filtered by type, for moves that go in different places. */
export function offersOf(sight: HeartsSeatView, subject: string, ...types: string[]): Offer[] {
  return offersOn(sight.offers, subject).filter(({ type }) => types.includes(type));
}
