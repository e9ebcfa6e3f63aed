import type { SeatId } from "@/lib/engine/seats";
import type { CurseState } from "../state";
import type { CurseOffer, CurseTurn } from "../table";
import { askDiscard, askKeep } from "./keep";
import { askAttempt } from "./play";
import { amendOffers, askRating } from "./rating";
import { askClaim, askShort } from "./scope-cards";
import type { Challenge } from "./state";
import { deciderOf, turnIdOf } from "./turn";
import type { Question } from "./turn";

function ask(state: CurseState, challenge: Challenge): Question {
  switch (challenge.step.name) {
    case "proposed":
      return askRating(state, challenge);
    case "attempt":
      return askAttempt(state, challenge);
    case "claim":
      return askClaim(challenge, challenge.step);
    case "short":
      return askShort(state, challenge);
    case "keep":
      return askKeep(state, challenge);
    case "discard":
      return askDiscard(state, challenge);
  }
}

export function challengeTurns(state: CurseState): CurseTurn[] {
  return state.challenges.map((challenge) => ({
    id: turnIdOf(challenge),
    seat: deciderOf(state, challenge),
    audience: "table",
    blocking: true,
    thread: challenge.id,
    ...ask(state, challenge).turn,
  }));
}

export function challengeOffers(state: CurseState, seat: SeatId): CurseOffer[] {
  return state.challenges.flatMap((challenge) => {
    const place = { subject: `challenge:${challenge.id}`, turnId: turnIdOf(challenge) };
    const answers = deciderOf(state, challenge) === seat ? ask(state, challenge).offers : [];
    return [
      ...answers.map((offer) => ({ ...offer, ...place })),
      ...amendOffers(state, seat, challenge),
    ];
  });
}
