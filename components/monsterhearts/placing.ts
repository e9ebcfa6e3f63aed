import { offersOn } from "@/components/offers/offers";
import type { Offer } from "@/lib/engine/offer";
import type { HeartsSeatView } from "./common/props";

/** The subjects whose moves sit on a mat, or on one of the game's own pages. */
const PLACED = [
  "sheet",
  "skin",
  "skins",
  "town",
  "chart",
  "desk:npcs",
  "desk:menaces",
  "desk:correct",
  "desk:remake",
];

export function places(offer: Offer, { view }: HeartsSeatView): boolean {
  if (offer.subject === "strings") return view.desk === null;
  if (offer.subject === "orders") return view.order !== null;
  return offer.subject === "roll" || offersOn([offer], ...PLACED).length > 0;
}

/** The MC's moves in the story come first. Voiding a roll and ending things are put away. */
export function prominence({ subject }: Offer): "likely" | "rare" {
  return subject === "desk:moves" || subject === "strings" ? "likely" : "rare";
}
