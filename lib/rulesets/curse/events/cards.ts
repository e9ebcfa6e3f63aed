import type { SeatId } from "@/lib/engine/seats";
import type { AnyCard, Attribute, Card, Joker } from "../cards";
import type { Cap, JokerHome } from "../state";
import type { Who } from "./story";

export type FetchedFrom =
  | { place: "discards" }
  | { place: "deck" }
  | { place: "pile"; seat: SeatId; index: number; replacement: AnyCard | null };

export type JokerPlace =
  | { place: "held"; seat: SeatId; id: string }
  | { place: "table"; home: JokerHome }
  | { place: "gm"; home: JokerHome };

export type CardEvent =
  | { type: "deck-rebuilt"; attribute: Attribute }
  | { type: "cards-dealt"; seat: SeatId; attribute: Attribute; cards: AnyCard[] }
  | { type: "card-turned"; seat: SeatId; card: Card }
  | { type: "pile-cleared"; seat: SeatId; attribute: Attribute }
  | ({ type: "piles-refreshed"; attributes: Attribute[] } & Who)
  | ({ type: "card-fetched"; card: Card; from: FetchedFrom } & Who)
  | ({ type: "bank-discarded"; cards: Card[] } & Who)
  | ({ type: "cap-set"; cap: Cap } & Who)
  | ({ type: "cap-lifted"; cap: Cap } & Who)
  | { type: "jokers-dealt"; into: Record<Attribute, Joker> }
  | ({ type: "joker-found"; id: string; attribute: Attribute; joker: Joker } & Who)
  | { type: "joker-tabled"; seat: SeatId; id: string }
  | { type: "joker-spent"; by: SeatId; from: JokerPlace }
  | { type: "gm-deck-rebuilt" }
  | { type: "gm-card-drawn"; card: Card }
  | { type: "gm-joker-drawn"; joker: Joker }
  | { type: "threshold-drawn"; card: Card };
