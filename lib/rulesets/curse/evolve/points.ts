import type { Changes } from ".";
import type { PointEvent } from "../events/points";
import { characterAt, playerAt } from "../lookup";

export const pointChanges: Changes<PointEvent> = {
  "memory-changed"({ seat, amount }, state) {
    playerAt(state, seat).memory += amount;
  },
  "wick-filled"({ seat, filled }, state) {
    playerAt(state, seat).wick = filled;
  },
  "pool-changed"({ pool }, state) {
    state.pool = pool;
  },
  "rule-broken"() {},
  "notice-raised"({ during }, state) {
    state.notice = { during };
  },
  "notice-answered"({ threshold }, state) {
    state.notice = null;
    state.noticesAnswered++;
    state.threshold = null;
    state.gmDeck.discards.push(threshold);
  },
  "strain-set"({ increase, mustPropose }, state) {
    state.strain = { increase, mustPropose };
  },
  "meditations-renewed"(_, state) {
    for (const player of state.players) player.meditated = false;
  },
  "gateway-opened"({ gateway }, state) {
    state.serial++;
    state.gateways.push(gateway);
  },
  "gateway-closed"({ gateway }, state) {
    state.gateways = state.gateways.filter(({ id }) => id !== gateway.id);
  },
  "gateway-crossed"({ seat, into }, state) {
    characterAt(state, seat).inBetween = into;
  },
  "pool-corrected"({ pool }, state) {
    state.pool = pool;
  },
  "player-corrected"({ seat, memory, wick }, state) {
    Object.assign(playerAt(state, seat), { memory, wick });
  },
};
