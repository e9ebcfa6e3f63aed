import type { Evolvers } from "../core/chapter";
import { present } from "../core/lookup";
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
  "conversation-opened"({ about, id }, draft) {
    draft.state.serial++;
    if (id) present(draft.edit("cast").find((one) => one.id === about)).conversation = id;
  },
};
