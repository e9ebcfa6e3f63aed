import type { Evolvers } from "../core/chapter";
import { rebuildDeck, takeUnseen } from "../core/edits";
import type { BetweenPointsEvent } from "./events";

export const evolvers: Evolvers<BetweenPointsEvent> = {
  "pool-changed"({ pool }, draft) {
    draft.state.pool = pool;
  },
  "rule-broken"() {},
  "gm-deck-rebuilt"(_, draft) {
    rebuildDeck(draft.edit("gmDeck"));
  },
  "threshold-drawn"({ card }, draft) {
    takeUnseen(draft.edit("gmDeck"), [card]);
    draft.state.threshold = card;
  },
  "notice-raised"({ during }, draft) {
    draft.state.notice = { during };
  },
  "notice-answered"({ threshold }, draft) {
    draft.state.notice = null;
    draft.state.noticesAnswered++;
    draft.state.threshold = null;
    draft.edit("gmDeck").discards.push(threshold);
  },
  "strain-set"({ increase, mustPropose }, draft) {
    draft.state.strain = { increase, mustPropose };
  },
  "gateway-opened"({ gateway }, draft) {
    draft.state.serial++;
    draft.edit("gateways").push(gateway);
  },
  "gateway-closed"({ gateway }, draft) {
    draft.state.gateways = draft.state.gateways.filter(({ id }) => id !== gateway.id);
  },
};
