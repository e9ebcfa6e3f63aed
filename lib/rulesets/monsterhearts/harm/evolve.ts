import type { Evolvers } from "../core/chapter";
import { upsert, withoutCharacter, withPc } from "../core/update";
import type { HarmEvent } from "./events";

export const harmEvolvers: Evolvers<HarmEvent> = {
  rested: ({ character }, state) => withPc(state, character, () => ({ hasRested: true })),
  "death-escaped": ({ character }, state) => withPc(state, character, () => ({ harm: 0 })),
  died: ({ character, seat }, state) => ({
    ...withoutCharacter(state, character),
    dead: upsert(state.dead, { id: character, seat }),
  }),
};
