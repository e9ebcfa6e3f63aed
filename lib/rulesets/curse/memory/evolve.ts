import type { Evolvers } from "../core/chapter";
import type { MemoryEvent } from "./events";

export const evolvers: Evolvers<MemoryEvent> = {
  "memory-changed"({ seat, amount }, draft) {
    draft.player(seat).memory += amount;
  },
  "wick-filled"({ seat, filled }, draft) {
    draft.player(seat).wick = filled;
  },
  "scope-defined"({ seat, scope }, draft) {
    draft.character(seat).scopes.push(scope);
  },
  "conversation-opened"(_, draft) {
    draft.state.serial++;
  },
};
