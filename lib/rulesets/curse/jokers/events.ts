import type { SeatId } from "@/lib/engine/seats";
import type { CardContext } from "../cards/events";
import type { AnyCard, Attribute, Card, Joker } from "../core/cards";
import type { MoveContext, RecordedBy } from "../core/context";
import type { JokerHome, Who } from "../core/state";

export type FetchedFrom =
  | { place: "discards" }
  | { place: "deck" }
  | { place: "pile"; seat: SeatId; index: number; replacement: AnyCard | null };

type JokerPlace =
  | { place: "held"; seat: SeatId; id: string }
  | { place: "table"; home: JokerHome }
  | { place: "gm"; home: JokerHome };

export type JokerEvent =
  | { type: "jokers-dealt"; into: Record<Attribute, Joker> }
  | { type: "joker-tabled"; seat: SeatId; id: string }
  | { type: "joker-spent"; by: SeatId; from: JokerPlace }
  | ({ type: "card-fetched"; card: Card; from: FetchedFrom } & Who);

export type JokerContext = MoveContext<JokerEvent | RecordedBy<CardContext>>;
