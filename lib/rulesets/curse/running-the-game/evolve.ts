import type { Evolvers } from "../core/chapter";
import { discard } from "../core/edits";
import { playing } from "../core/lookup";
import type { Player } from "../core/state";
import type { RunningEvent } from "./events";

export const evolvers: Evolvers<RunningEvent> = {
  "seat-added"({ seat, role }, draft) {
    if (role === "gm") {
      draft.state.gm = seat;
      return;
    }
    const player: Player = {
      seat,
      retired: false,
      quiet: false,
      character: null,
      lives: 0,
      memory: 0,
      wick: 0,
      choice: null,
      jokers: [],
      meditated: false,
      lastOrders: null,
    };
    draft.state.players = [...draft.state.players, player];
  },
  "seat-retired"({ seat }, draft) {
    Object.assign(draft.player(seat), { retired: true, lastOrders: null });
    draft.state.requests = draft.state.requests.filter((request) => request.seat !== seat);
    draft.state.narrations = draft.state.narrations.filter((narration) => narration.seat !== seat);
  },
  "quiet-changed"({ seat, quiet }, draft) {
    draft.player(seat).quiet = quiet;
  },
  "first-scene-opened"(_, draft) {
    delete draft.state.awaitsScene;
  },
  "session-ended"({ session }, draft) {
    draft.state.session = session + 1;
    for (const { seat } of playing(draft.state))
      discard(draft, draft.character(seat).bank.splice(0));
  },
  "story-ended"({ ending }, draft) {
    Object.assign(draft.state, {
      phase: "over",
      ending,
      requests: [],
      narrations: [],
      notice: null,
    });
  },
  "pool-corrected"({ pool }, draft) {
    draft.state.pool = pool;
  },
  "player-corrected"({ seat, memory, wick }, draft) {
    Object.assign(draft.player(seat), { memory, wick });
  },
  "character-corrected"({ seat, scopes, inBetween }, draft) {
    Object.assign(draft.character(seat), { scopes, inBetween });
  },
};
