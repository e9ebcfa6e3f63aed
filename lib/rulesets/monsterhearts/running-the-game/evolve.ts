import type { Evolvers } from "../core/chapter";
import type { SceneId } from "../core/roll-state";
import type { Character, State } from "../core/state";
import { unchanged, withPc } from "../core/update";
import type { RunningTheGameEvent } from "./events";

function withoutSceneEffects(character: Character, scene: SceneId): Character {
  if (character.seat === null) {
    if (character.gang?.helping?.scene !== scene) return character;
    const { helping, ...gang } = character.gang;
    return { ...character, gang };
  }
  const forwards = character.forwards.filter(({ until }) => until?.scene !== scene);
  const burdens = character.burdens.filter((burden) => burden.scene !== scene);
  return { ...character, forwards, burdens };
}

/**
 * Drops everything that lasts only for the scene. A scene's once-per-scene marks stay while one of
 * its rolls is unresolved.
 */
function afterScene(state: State, scene: SceneId): State {
  const isLive = (id: SceneId): boolean =>
    state.scenes.some((open) => open.id === id) || state.rolls.some((roll) => roll.scene === id);
  return {
    ...state,
    characters: state.characters.map((character) => withoutSceneEffects(character, scene)),
    earned: state.earned.filter((mark) => isLive(mark.scene)),
    orders: state.orders.filter((order) => order.scene !== scene),
  };
}

export const runningTheGameEvolvers: Evolvers<RunningTheGameEvent> = {
  "seat-added": ({ seat, role }, state) =>
    role === "gm"
      ? { ...state, mc: seat }
      : { ...state, players: [...state.players, { seat, quiet: false }] },
  "seat-retired": ({ seat }, state) => ({
    ...state,
    players: state.players.filter((player) => player.seat !== seat),
  }),
  "quiet-changed": ({ seat, quiet }, state) => ({
    ...state,
    players: state.players.map((player) => (player.seat === seat ? { seat, quiet } : player)),
  }),
  "scene-opened": ({ id, cast }, state) =>
    afterScene({ ...state, scenes: [...state.scenes, { id, cast }] }, null),
  "scene-closed": ({ id }, state) =>
    afterScene({ ...state, scenes: state.scenes.filter((scene) => scene.id !== id) }, id),
  "session-ended": ({ session }, state) => ({
    ...state,
    session: session + 1,
    characters: state.characters.map((it) => (it.seat === null ? it : { ...it, hasRested: false })),
  }),
  "season-ended": ({ season }, state) => ({
    ...state,
    season: { number: season + 1, lastSession: null },
    characters: state.characters.map((it) =>
      it.seat === null ? it : { ...it, advances: 0, hasSeasonAdvance: false },
    ),
  }),
  "story-ended": (_, state) => ({ ...state, phase: "over", requests: [], orders: [] }),
  "stat-set": ({ character, stat, rating }, state) =>
    withPc(state, character, ({ stats }) => ({ stats: { ...stats, [stat]: rating } })),
  "sheet-remade": ({ character, changes }, state) => ({
    ...state,
    characters: state.characters.map((it) => {
      if (it.id !== character || it.seat === null) return it;
      // These were written for the old Skin, and go with it.
      const { sexMove, darkestSelf, looseLines, ...rest } = it;
      return {
        ...(it.skin === changes.skin && it.origin === changes.origin ? it : rest),
        ...changes,
      };
    }),
  }),
  corrected: unchanged,
};
