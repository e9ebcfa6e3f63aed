import type { SeatId } from "@/lib/engine/seats";
import { gmGatewayOffers, playerGatewayOffers } from "./between/gateways";
import { meditationOffers } from "./between/meditation";
import { navigationOffers } from "./between/navigation";
import { noticeOffers, noticeTurns } from "./between/notice";
import { poolOffers } from "./between/pool";
import { gmCapOffers, playerCapOffers } from "./caps";
import { challengeOffers, challengeTurns } from "./challenge";
import { gmCallOffers, proposeOffers } from "./challenge/call";
import { castOffers } from "./characters/cast";
import { gmLeavingOffers, leavingTurns, playerLeavingOffers } from "./characters/leaving";
import { makingOffers } from "./characters/making";
import { scopeOffers } from "./characters/scopes";
import { choiceOffers } from "./choice";
import { correctionOffers } from "./corrections";
import { endingOffers, endStoryOffer } from "./ending";
import { jokerOffers, jokerTurns } from "./jokers";
import { findSeated, isPlaying, playing } from "./lookup";
import { memoryOffers, wickOffers } from "./memory";
import { narrationOffers, narrationTurns } from "./narration";
import { refreshOffers } from "./refresh";
import { removalOffers, removalTurns } from "./removal";
import { openOffers } from "./removal/open";
import { requestOffers, requestTurns } from "./requests";
import { gmSetupOffers, playerSetupOffers } from "./setup";
import type { CurseState, Player, Playing } from "./state";
import type { CurseOffer, CurseTurn } from "./table";

export function turns(state: CurseState): CurseTurn[] {
  if (state.phase === "over") return [];
  return [
    ...challengeTurns(state),
    ...removalTurns(state),
    ...narrationTurns(state),
    ...jokerTurns(state),
    ...requestTurns(state),
    ...leavingTurns(state),
    ...noticeTurns(state),
  ];
}

function gmOffers(state: CurseState): CurseOffer[] {
  if (state.phase === "setup") return [...gmSetupOffers(state), endStoryOffer(state)];
  return [
    ...noticeOffers(state),
    ...gmCallOffers(state),
    ...openOffers(state),
    ...playing(state).flatMap((player) => [
      ...gmCapOffers(player),
      ...gmLeavingOffers(state, player),
    ]),
    ...poolOffers(state),
    ...gmGatewayOffers(state),
    ...endingOffers(state),
    endStoryOffer(state),
    ...correctionOffers(state),
  ];
}

function characterOffers(state: CurseState, player: Playing): CurseOffer[] {
  return [
    ...jokerOffers(state, player),
    ...refreshOffers(state, player),
    ...scopeOffers(state, player),
    ...proposeOffers(state, player),
    ...meditationOffers(state, player),
    ...playerGatewayOffers(state, player),
    ...navigationOffers(state, player),
    ...playerCapOffers(player),
    ...playerLeavingOffers(player),
  ];
}

function playerOffers(state: CurseState, player: Player): CurseOffer[] {
  const always = [...makingOffers(state, player), ...choiceOffers(state, player)];
  if (state.phase === "setup") return [...always, ...playerSetupOffers()];
  return [
    ...always,
    ...wickOffers(state, player),
    ...(isPlaying(player) ? characterOffers(state, player) : []),
  ];
}

export function choices(state: CurseState, seat: SeatId): CurseOffer[] {
  const player = findSeated(state, seat);
  if (state.phase === "over" || (!player && seat !== state.gm)) return [];
  const challenging = challengeOffers(state, seat);
  return [
    ...challenging.filter(({ type }) => type !== "concede"),
    ...removalOffers(state, seat),
    ...narrationOffers(state, seat),
    ...(player ? playerOffers(state, player) : gmOffers(state)),
    // A turn's first answer gets the lit button, which should be Refreshing and not giving up.
    ...challenging.filter(({ type }) => type === "concede"),
    ...requestOffers(state, seat),
    ...memoryOffers(state, seat),
    ...castOffers(state, seat),
  ];
}
