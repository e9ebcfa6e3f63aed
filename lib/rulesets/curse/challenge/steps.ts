import type { SeatId } from "@/lib/engine/seats";
import type { Challenge } from "../core/challenge-state";
import { turnIdOf } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import type { CurseState } from "../core/state";
import type { MemoryMove } from "../memory/moves";
import { withBanking } from "./bank-at-once";
import { askDiscard, askKeep } from "./keep";
import type { ChallengeMove } from "./moves";
import { askAttempt } from "./play";
import { amendOffers, askRating } from "./rating";
import { askClaim, askShort } from "./scope-cards";
import { deciderOf, type ChallengeTurn } from "./turn";

function ask(state: CurseState, challenge: Challenge): ChallengeTurn {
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

export function challengeTurns(state: CurseState): CurseTurn<ChallengeMove>[] {
  return state.challenges.map((challenge) => ({
    id: turnIdOf(challenge),
    seat: deciderOf(state, challenge),
    audience: "table",
    blocking: true,
    thread: challenge.id,
    ...ask(state, challenge).turn,
  }));
}

export function challengeOffers(
  state: CurseState,
  seat: SeatId,
): CurseOffer<ChallengeMove | MemoryMove>[] {
  return state.challenges.flatMap((challenge) => {
    const place = { subject: `challenge:${challenge.id}`, turnId: turnIdOf(challenge) };
    const answers = deciderOf(state, challenge) === seat ? ask(state, challenge).offers : [];
    return [
      ...answers.map((offer) => ({ ...withBanking(state, challenge, offer), ...place })),
      ...amendOffers(state, seat, challenge),
    ];
  });
}
