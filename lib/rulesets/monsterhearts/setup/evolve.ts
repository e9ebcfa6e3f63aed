import type { Evolvers } from "../core/chapter";
import { unchanged, upsert, withPc } from "../core/update";
import type { SetupEvent } from "./events";

export const setupEvolvers: Evolvers<SetupEvent> = {
  "skin-added": ({ shelved }, state) => ({ ...state, skins: upsert(state.skins, shelved) }),
  "skin-removed": ({ id }, state) => ({
    ...state,
    skins: state.skins.filter((it) => it.id !== id),
  }),
  "character-made": ({ sheet }, state) => ({ ...state, characters: [...state.characters, sheet] }),
  "character-edited": unchanged,
  "backstory-settled": ({ character, isWritten, loose, dealt }, state) => ({
    ...withPc(state, character, () => ({
      hasBackstory: true,
      ...(loose && { looseLines: loose }),
      ...(dealt && { dealt }),
    })),
    backstories: isWritten ? [...new Set([...state.backstories, character])] : state.backstories,
  }),
  "tied-in": ({ character, line, dealt }, state) =>
    withPc(state, character, ({ looseLines = [], dealt: earlier = [] }) => ({
      looseLines: looseLines.filter((it) => it !== line),
      ...(dealt && { dealt: [...earlier, dealt] }),
    })),
  "play-began": (_, state) => ({ ...state, phase: "play" }),
};
