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
  "backstory-settled": ({ character, isWritten, loose }, state) => ({
    ...withPc(state, character, () => ({
      hasBackstory: true,
      ...(loose && { looseLines: loose }),
    })),
    backstories: isWritten ? [...state.backstories, character] : state.backstories,
  }),
  "tied-in": ({ character, line }, state) =>
    withPc(state, character, ({ looseLines = [] }) => ({
      looseLines: looseLines.filter((it) => it !== line),
    })),
  "play-began": (_, state) => ({ ...state, phase: "play" }),
};
