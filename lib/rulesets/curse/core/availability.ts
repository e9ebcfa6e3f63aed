import { say } from "@/lib/engine/phrase";
import { challengeIdOf, playing } from "./lookup";
import { refuse } from "./refusals";
import type { CurseRefusal } from "./refusals";
import type { CurseState, Playing } from "./state";

export function whyInChallenge(
  state: CurseState,
  { seat, character }: Playing,
): CurseRefusal | null {
  if (challengeIdOf(state, seat) === null) return null;
  const says = say`${{ character: character.id }} is in a Challenge, which has to end first.`;
  return refuse("in-a-challenge", says, "challenge.call");
}

/** Why the GM can't bring this character into a new Challenge of either kind. */
export function whyUnavailable(state: CurseState, player: Playing): CurseRefusal | null {
  if (!player.retired && !player.quiet) return whyInChallenge(state, player);
  const says = say`${{ character: player.character.id }} is left out of new Challenges while their player is away.`;
  return refuse("seat-away", says, "pace.defaults");
}

export function available(state: CurseState): Playing[] {
  return playing(state).filter((player) => !whyUnavailable(state, player));
}
