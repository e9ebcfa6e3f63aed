import type { Offer } from "@/lib/engine/offer";
import type { TurnView } from "@/lib/game/seat-view";
import type { CurseSeatView } from "../common/props";

export function ownTurns({ turns, me }: CurseSeatView, ...kinds: string[]): TurnView[] {
  return turns.filter(({ seatId, kind }) => seatId === me.id && kinds.includes(kind));
}

export function offerFor(sight: CurseSeatView, turn: TurnView, type: string): Offer | undefined {
  return sight.offers.find((offer) => offer.turnId === turn.key && offer.type === type);
}
