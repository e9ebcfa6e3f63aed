import { Offers, offersOn } from "@/components/offers/offers";
import type { Sight } from "@/lib/games/sight";

/** The seat's optional moves on some subjects, set beside the thing that they act on. */
export function MovesOn({ sight, subjects }: { sight: Sight; subjects: string[] }) {
  return <Offers offers={offersOn(sight.offers, ...subjects)} />;
}
