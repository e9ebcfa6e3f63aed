import type { SeatView } from "@/lib/game/seat-view";
import { Offers, offersOn } from "./offers";

/** The seat's optional moves on some subjects, set beside the thing that they act on. */
export function MovesOn({ seatView, subjects }: { seatView: SeatView; subjects: string[] }) {
  return <Offers offers={offersOn(seatView.offers, ...subjects)} />;
}
