import type { CharacterId } from "@/lib/engine/seats";
import type { Evolvers } from "../core/chapter";
import type { Character } from "../core/state";
import { unchanged, upsert, withNpc, withoutCharacter } from "../core/update";
import type { DeskEvent } from "./events";

/** Leaves the lines of a backstory that were about `removed` about nobody again. */
function untied(character: Character, removed: CharacterId): Character {
  if (character.seat === null) return character;
  const { dealt = [], looseLines = [] } = character;
  const freed = dealt.filter(({ other }) => other === removed).map(({ line }) => line);
  if (freed.length === 0) return character;
  return {
    ...character,
    dealt: dealt.filter(({ other }) => other !== removed),
    looseLines: [...looseLines, ...freed],
  };
}

export const deskEvolvers: Evolvers<DeskEvent> = {
  "npc-added": ({ npc }, state) => ({ ...state, characters: [...state.characters, npc] }),
  "npc-removed": ({ character }, state) => {
    const threats = state.secrets.threats.map((threat) => ({
      ...threat,
      npcs: threat.npcs.filter((id) => id !== character),
    }));
    const characters = state.characters.map((it) => untied(it, character));
    return withoutCharacter(
      { ...state, characters, secrets: { ...state.secrets, threats } },
      character,
    );
  },
  "npc-acted": ({ character }, state) => withNpc(state, character, () => ({ edge: 0 })),
  "twist-added": unchanged,
  "hard-move-made": unchanged,
  "menace-set": ({ id, name, secretSerial: serial }, { secrets, ...state }) => ({
    ...state,
    secrets: { ...secrets, serial, menaces: upsert(secrets.menaces, { id, name }) },
  }),
  "threat-set": ({ threat, secretSerial: serial }, { secrets, ...state }) => ({
    ...state,
    secrets: { ...secrets, serial, threats: upsert(secrets.threats, threat) },
  }),
  "menace-dropped": ({ id }, { secrets, ...state }) => ({
    ...state,
    secrets: {
      ...secrets,
      menaces: secrets.menaces.filter((menace) => menace.id !== id),
      threats: secrets.threats.filter((threat) => threat.id !== id && threat.menace !== id),
    },
  }),
  "town-edited": ({ places }, state) => ({ ...state, places }),
  "desk-filled": ({ desk, character }, state) => ({
    ...state,
    chart: state.chart.map((id, at) => (at === desk ? character : id === character ? null : id)),
  }),
};
