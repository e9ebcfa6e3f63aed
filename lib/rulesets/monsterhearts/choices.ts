import type { SeatId } from "@/lib/engine/seats";
import { advanceOffers } from "./advances/buying";
import { seasonOffers } from "./advances/season-advances";
import type { SentMove } from "./chapters";
import { isSeated, pcAt } from "./core/lookup";
import type { MhOffer } from "./core/offers";
import type { State } from "./core/state";
import { advantageOffers } from "./desk/advantage";
import { gangOffers } from "./desk/gangs";
import { hardMoveOffers } from "./desk/hard-moves";
import { menaceOffers } from "./desk/menaces";
import { npcOffers } from "./desk/npcs";
import { chartOffer, townOffer } from "./desk/town";
import { darkestOffers } from "./harm/darkest-self";
import { restOffers } from "./harm/resting";
import { askingOffers } from "./rolling/asking";
import { rollOffers } from "./rolling/move-form";
import { orderOffers } from "./rolling/orders";
import { voidOffers } from "./rolling/voiding";
import { correctionOffers } from "./running-the-game/corrections";
import { END_STORY } from "./running-the-game/ending";
import { remakingOffers } from "./running-the-game/remaking";
import { endSessionOffer } from "./running-the-game/sessions";
import { backstoryOffers } from "./setup/backstory";
import { beginOffers } from "./setup/beginning";
import { editNpcOffers, editOwnOffer, makingOffers } from "./setup/making";
import { shelfOffers } from "./setup/shelf";
import { sexMoveOffers } from "./sex-moves/intimacy";
import { conditionOffers } from "./sheet/conditions";
import { stringOffers } from "./strings/spending";
import { turnOffers } from "./turns";

// The chapters' offers, in the order in which a seat sees them.

function mcOffers(state: State): MhOffer<SentMove>[] {
  const desk = [
    ...npcOffers(state),
    ...editNpcOffers(state),
    chartOffer(state),
    ...menaceOffers(state),
  ];
  if (state.phase === "setup")
    return [...beginOffers(state), END_STORY, ...desk, ...remakingOffers(state)];
  return [
    ...askingOffers(state),
    ...hardMoveOffers(state),
    ...advantageOffers(state),
    ...stringOffers(state, state.mc),
    ...voidOffers(state),
    ...desk,
    ...gangOffers(state),
    ...correctionOffers(state),
    ...remakingOffers(state),
    endSessionOffer(state),
    END_STORY,
  ];
}

function playerOffers(state: State, seat: SeatId): MhOffer<SentMove>[] {
  const pc = pcAt(state, seat);
  if (!pc) return makingOffers(state, seat);
  if (state.phase === "setup") return [...backstoryOffers(state, pc), editOwnOffer(pc)];
  return [
    ...rollOffers(state, pc),
    ...stringOffers(state, seat),
    ...orderOffers(state, pc),
    ...conditionOffers(pc),
    ...restOffers(state, pc),
    ...darkestOffers(pc),
    ...sexMoveOffers(state, pc),
    ...advanceOffers(state, pc),
    ...seasonOffers(state, pc),
    ...backstoryOffers(state, pc),
    editOwnOffer(pc),
  ];
}

/** Lets the maker of an optional move that carries a post choose among the open scenes. */
function inAnyScene({ scenes }: State, offer: MhOffer<SentMove>): MhOffer<SentMove> {
  if (!offer.narration || offer.turnId || offer.scenes || scenes.length === 0) return offer;
  const each = scenes.map(({ id }) => [id, { example: { ...offer.example, scene: id } }]);
  return { ...offer, scenes: Object.fromEntries(each) };
}

export function choices(state: State, seat: SeatId): MhOffer<SentMove>[] {
  if (state.phase === "over" || !isSeated(state, seat)) return [];
  const own = seat === state.mc ? mcOffers(state) : playerOffers(state, seat);
  return [
    ...own.map((offer) => inAnyScene(state, offer)),
    ...turnOffers(state, seat),
    townOffer(state),
    ...shelfOffers(state, seat),
  ];
}
