import type { SeatId } from "@/lib/engine/seats";
import { byGm } from "../core/handlers";
import type { MoveHandlers } from "../core/handlers";
import { seated } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseState } from "../core/state";
import { findRequest, request } from "../requests/requests";
import type { EssentialChoiceContext } from "./events";
import type { EssentialChoiceMove } from "./moves";

const RULE = "choice.ending";

export function undecided(state: CurseState): SeatId[] {
  return seated(state).flatMap(({ seat, choice }) => (choice ? [] : [seat]));
}

function unasked(state: CurseState): SeatId[] {
  return undecided(state).filter((seat) => !findRequest(state, seat, "choice"));
}

export const callHandlers = {
  "call-choices": byGm((context) => {
    const seats = unasked(context.state);
    if (seats.length === 0)
      return refuse("all-asked", "Everyone has chosen, or been asked to.", RULE);
    context.record({ type: "choices-called", seats });
    for (const seat of seats) request(context, seat, "choice");
  }),
} satisfies MoveHandlers<EssentialChoiceMove, EssentialChoiceContext>;

export function callChoicesOffers(state: CurseState): CurseOffer<EssentialChoiceMove>[] {
  if (unasked(state).length === 0) return [];
  return [
    {
      type: "call-choices",
      subject: "story",
      action: ["Call for the essential choices"],
      rule: RULE,
      fields: [],
      narration: "The end is near. Put the choice to them.",
      scenes: "any",
      example: { type: "call-choices" },
    },
  ];
}
