import type { Changes } from ".";
import type { PointEvent } from "../events/points";

export const pointChanges: Changes<PointEvent> = {
  "memory-changed"({ seat, amount }, draft) {
    draft.player(seat).memory += amount;
  },
  "wick-filled"({ seat, filled }, draft) {
    draft.player(seat).wick = filled;
  },
  "pool-changed"({ pool }, draft) {
    draft.state.pool = pool;
  },
  "rule-broken"() {},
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
  "meditations-renewed"(_, draft) {
    draft.state.players = draft.state.players.map((player) => ({ ...player, meditated: false }));
  },
  "gateway-opened"({ gateway }, draft) {
    draft.state.serial++;
    draft.edit("gateways").push(gateway);
  },
  "gateway-closed"({ gateway }, draft) {
    draft.state.gateways = draft.state.gateways.filter(({ id }) => id !== gateway.id);
  },
  "gateway-crossed"({ seat, into }, draft) {
    draft.character(seat).inBetween = into;
  },
  "pool-corrected"({ pool }, draft) {
    draft.state.pool = pool;
  },
  "player-corrected"({ seat, memory, wick }, draft) {
    Object.assign(draft.player(seat), { memory, wick });
  },
};
