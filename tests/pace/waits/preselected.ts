import type { Offer } from "@/lib/engine/offer";
import type { SeatView, TurnView } from "@/lib/game/seat-view";

/** The types of move that a turn's own screen puts in front. Any other screen lights its first offer. */
const IN_FRONT: Record<string, string[]> = {
  attempt: ["play-card", "refresh"],
  choice: ["light-candle", "put-off"],
  joker: ["table-joker"],
  accept: ["accept-outcome"],
};

/** The turns whose screens start on whichever offer has a suggestion. */
const BY_SUGGESTION = ["keep", "add", "remove"];

export function startOf(offer: Offer): Offer["example"] {
  return offer.suggested ?? offer.example;
}

/** The offer behind the lit button of a turn's decision. */
export function preselected({ offers }: SeatView, { key, kind }: TurnView): Offer {
  const answers = offers.filter(({ turnId }) => turnId === key);
  const inFront = (IN_FRONT[kind] ?? []).flatMap((type) =>
    answers.filter((it) => it.type === type),
  );
  const suggested = BY_SUGGESTION.includes(kind) ? answers.find((it) => it.suggested) : undefined;
  const offer = inFront[0] ?? suggested ?? answers[0];
  if (!offer) throw new Error(`The turn "${kind}" has no offer.`);
  return offer;
}
