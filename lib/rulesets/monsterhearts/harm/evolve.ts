import type { Evolvers } from "../core/chapter";
import { upsert, withoutOrder, withPc } from "../core/update";
import type { HarmEvent } from "./events";

export const harmEvolvers: Evolvers<HarmEvent> = {
  rested: ({ character }, state) => withPc(state, character, () => ({ hasRested: true })),
  "death-escaped": ({ character }, state) => withPc(state, character, () => ({ harm: 0 })),
  died: ({ character, seat }, state) => ({
    ...withoutOrder(state, character),
    characters: state.characters.filter(({ id }) => id !== character),
    dead: upsert(state.dead, { id: character, seat }),
    strings: state.strings.filter(({ by, on }) => by !== character && on !== character),
    chart: state.chart.map((id) => (id === character ? null : id)),
  }),
};
