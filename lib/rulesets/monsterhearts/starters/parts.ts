import type { ReadyMade, Starter } from "@/lib/engine/starter";
import { required } from "../core/lookup";
import type { State } from "../core/state";
import type { OfType } from "../core/typed";
import type { DeskMove } from "../desk/moves";
import { ORIGINALS } from "../skins/originals";
import type { Stat } from "../skins/stats";

/** Here a Threat's `npcs` are names, from the story's `known`. */
type Threat = Omit<OfType<DeskMove, "set-threat">, "type" | "threat" | "menace">;

type Story = Omit<Starter, "readyMade" | "setUp"> & {
  places: string[];
  menace: { name: string; stakes: string; threats: Threat[] };
  monsters: ReadyMade[];
};

export function heartsStarter({ places, menace, monsters, ...story }: Story): Starter<State> {
  return {
    ...story,
    readyMade: monsters,
    *setUp(stage) {
      for (const add of places) yield { type: "edit-town", add, remove: [] };
      yield { type: "set-menace", menace: null, name: menace.name, stakes: menace.stakes };
      const { id } = required(stage.state.secrets.menaces[0]);
      for (const threat of menace.threats) {
        const npcs = threat.npcs.map(stage.character);
        yield { type: "set-threat", threat: null, menace: id, ...threat, npcs };
      }
    },
  };
}

export function monster(
  name: string,
  role: string,
  build: { skin: string; stat: Stat; moves: string[] },
  look: string,
): ReadyMade {
  const { skin } = required(ORIGINALS.find(({ id }) => id === build.skin));
  return {
    name,
    role,
    history: look,
    sheet: [`${skin.name}: ${build.moves.join(" · ")}`],
    subject: `skin:${build.skin}`,
    move: { type: "make-character", name, look, ...build },
  };
}
