import type { SeatId } from "@/lib/engine/seats";
import { noticeOffers } from "./between-points/notice";
import { poolOffers } from "./between-points/pool";
import { gmCapOffers, playerCapOffers } from "./cards/caps";
import { refreshOffers } from "./cards/refresh";
import { gmCallOffers, proposeOffers } from "./challenge/call";
import { groupOffers } from "./challenge/group";
import { challengeOffers } from "./challenge/steps";
import type { CurseMove } from "./chapters";
import { castOffers } from "./characters/cast";
import { farewellOffers } from "./characters/farewell";
import { gmLeavingOffers, playerLeavingOffers } from "./characters/leaving";
import { makingOffers } from "./characters/making";
import { findSeated, isPlaying, playing } from "./core/lookup";
import type { CurseOffer } from "./core/offers";
import type { CurseState, Player, Playing } from "./core/state";
import { callChoicesOffers } from "./essential-choice/call";
import { choiceOffers } from "./essential-choice/choose";
import { jokerOffers } from "./jokers/red";
import { conversationOffers } from "./memory/conversation";
import { scopeOffers } from "./memory/scopes";
import { wickOffers } from "./memory/wick";
import { narrationOffers } from "./narration/narration";
import { openOffers } from "./removal/open";
import { removalOffers } from "./removal/steps";
import { answering, requestOffers } from "./requests/requests";
import { correctionOffers } from "./running-the-game/corrections";
import { endSessionOffers, endStoryOffer } from "./running-the-game/ending";
import { gmSetupOffers, playerSetupOffers } from "./setup/questions";
import { gmGatewayOffers, playerGatewayOffers } from "./the-between/gateways";
import { meditationOffers } from "./the-between/meditation";
import { navigationOffers } from "./the-between/navigation";

function gmOffers(state: CurseState): CurseOffer<CurseMove>[] {
  if (state.phase === "setup") return [...gmSetupOffers(state), endStoryOffer(state)];
  return [
    ...noticeOffers(state),
    ...gmCallOffers(state),
    ...groupOffers(state),
    ...openOffers(state).map((offer) => ({ ...offer, ...answering(state, state.gm, "danger") })),
    ...playing(state).flatMap((player) => [
      ...gmCapOffers(player),
      ...gmLeavingOffers(state, player),
    ]),
    ...poolOffers(state),
    ...gmGatewayOffers(state),
    ...endSessionOffers(state),
    ...callChoicesOffers(state),
    endStoryOffer(state),
    ...correctionOffers(state),
  ];
}

function characterOffers(state: CurseState, player: Playing): CurseOffer<CurseMove>[] {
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

function playerOffers(state: CurseState, player: Player): CurseOffer<CurseMove>[] {
  const always = [...makingOffers(state, player), ...choiceOffers(state, player)];
  if (state.phase === "setup") return [...always, ...playerSetupOffers(state, player.seat)];
  return [
    ...always,
    ...wickOffers(state, player),
    ...(isPlaying(player) ? characterOffers(state, player) : []),
  ];
}

/** Everything that a seat may do. Screens show the offers in this order, which mixes chapters. */
export function choices(state: CurseState, seat: SeatId): CurseOffer<CurseMove>[] {
  const player = findSeated(state, seat);
  if (state.phase === "over" || (!player && seat !== state.gm)) return [];
  const challenging = challengeOffers(state, seat);
  return [
    ...challenging.filter(({ type }) => type !== "concede"),
    ...removalOffers(state, seat),
    ...narrationOffers(state, seat),
    ...farewellOffers(state, seat),
    ...(player ? playerOffers(state, player) : gmOffers(state)),
    // The screen highlights a turn's first offer, so conceding must come after Refreshing.
    ...challenging.filter(({ type }) => type === "concede"),
    ...requestOffers(state, seat),
    ...conversationOffers(state, seat),
    ...castOffers(state, seat),
  ];
}
