import type { Evolvers } from "../core/chapter";
import type { Npc } from "../core/state";
import { withoutOrder, withPc } from "../core/update";
import type { AdvancesEvent } from "./events";

export const advancesEvolvers: Evolvers<AdvancesEvent> = {
  advanced: ({ character, changes }, state) => withPc(state, character, () => changes),
  "season-unlocked": ({ lastSession }, state) => ({
    ...state,
    season: { ...state.season, lastSession },
  }),
  "character-retired": ({ character }, state) => ({
    ...withoutOrder(state, character),
    characters: state.characters.map((it) => {
      const { id, harm, conditions } = it;
      return id === character ? ({ id, harm, conditions, seat: null, edge: 0 } satisfies Npc) : it;
    }),
  }),
};
