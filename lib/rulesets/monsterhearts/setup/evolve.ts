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
  "backstory-settled": ({ character, isWritten }, state) => ({
    ...withPc(state, character, () => ({ hasBackstory: true })),
    backstories: isWritten ? [...state.backstories, character] : state.backstories,
  }),
  "play-began": (_, state) => ({ ...state, phase: "play" }),
};
