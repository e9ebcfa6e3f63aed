import { z } from "zod";
import type { PreparedMove } from "@/lib/engine/desk";
import type { Phrase } from "@/lib/engine/phrase";
import { available } from "../core/availability";
import { BANK_SIZE } from "../core/limits";
import type { CurseState } from "../core/state";
import type { RemovalMove } from "../removal/moves";
import { openOffer } from "../removal/open";

function whyNotNow(state: CurseState): Phrase {
  if (state.removal) return ["One Removal Challenge is open already."];
  if (available(state).length === 0) return ["Nobody is free to face it just now."];
  return [
    `Nobody who is free has ${BANK_SIZE} cards in their Bank yet. Call Character Challenges first.`,
  ];
}

/** A Removal Challenge. Who faces it is chosen when it is played. */
export const danger: PreparedMove<CurseState, RemovalMove> = {
  heading: "Dangers",
  add: "Prepare a danger",
  empty: "A danger opens a Removal Challenge. Have one ready for when the Banks are full.",
  title: { label: "The danger", placeholder: "They come through the cellar wall" },
  body: { label: "Describe the danger" },
  fields: [],
  terms: z.object({}),
  example: {},
  offer(state, danger) {
    const [offer] = state.removal ? [] : openOffer(state);
    if (!offer) return { whyNot: whyNotNow(state) };
    return {
      ...offer,
      action: ["Open this Removal Challenge"],
      fields: offer.fields.filter(({ name }) => name !== "danger"),
      example: { ...offer.example, danger },
      suggested: offer.suggested && { ...offer.suggested, danger },
    };
  },
};
