import type { CharacterId, SeatId } from "@/lib/engine/seats";
import { DEADLY_HARM } from "../rulebook/numbers";
import type { Roll, SceneId } from "./roll-state";
import type { Character, Npc, Pc, State } from "./state";

export function isPc(character: Character): character is Pc {
  return character.seat !== null;
}

export function pcsOf(state: State): Pc[] {
  return state.characters.filter(isPc);
}

export function npcsOf(state: State): Npc[] {
  return state.characters.filter((character) => character.seat === null);
}

export function findCharacter(state: State, id: CharacterId | null): Character | undefined {
  return state.characters.find((character) => character.id === id);
}

export function findPc(state: State, id: CharacterId | null): Pc | undefined {
  const character = findCharacter(state, id);
  return character && isPc(character) ? character : undefined;
}

export function findNpc(state: State, id: CharacterId | null): Npc | undefined {
  const character = findCharacter(state, id);
  return character?.seat === null ? character : undefined;
}

/** Unwraps a value that the rules guarantee. Throws if it is missing, which would be a bug. */
export function required<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("The state has lost something.");
  return value;
}

export function pcAt(state: State, seat: SeatId): Pc | undefined {
  return state.characters.find((character): character is Pc => character.seat === seat);
}

/** Who decides for a character. The MC does for NPCs. */
export function seatFor(state: State, id: CharacterId): SeatId {
  return findCharacter(state, id)?.seat ?? state.mc;
}

export function othersThan(state: State, id: CharacterId): Character[] {
  return state.characters.filter((character) => character.id !== id);
}

export function isSeated(state: State, seat: SeatId): boolean {
  return seat === state.mc || state.players.some((player) => player.seat === seat);
}

export function isQuiet(state: State, seat: SeatId): boolean {
  return state.players.some((player) => player.seat === seat && player.quiet);
}

export function isDying(pc: Pc): boolean {
  return pc.harm >= DEADLY_HARM;
}

export function stringsHeld(state: State, by: CharacterId, on: CharacterId | null): number {
  return state.strings.find((hold) => hold.by === by && hold.on === on)?.count ?? 0;
}

export function isCastIn({ scenes }: State, seat: SeatId, scene: SceneId): boolean {
  if (scene === null) return scenes.length === 0;
  return scenes.some(({ id, cast }) => id === scene && (cast?.includes(seat) ?? true));
}

/** The `preferred` scene if a seat is cast in it, or else the newest open one that it is cast in. */
export function sceneOf({ scenes }: State, seat: SeatId, preferred?: SceneId): SceneId {
  const own = scenes.filter(({ cast }) => cast?.includes(seat) ?? true);
  return (own.find(({ id }) => id === preferred) ?? own.at(-1) ?? scenes.at(-1))?.id ?? null;
}

export function isOpen({ scenes }: State, scene: SceneId): boolean {
  return scene === null ? scenes.length === 0 : scenes.some(({ id }) => id === scene);
}

export function gangOf(state: State, id: CharacterId): Npc | undefined {
  return state.characters.find((it): it is Npc => it.seat === null && it.gang?.of === id);
}

export function involves(roll: Roll, id: CharacterId): boolean {
  return roll.character === id || roll.targets.includes(id);
}

export function areDistinct(values: readonly unknown[]): boolean {
  return values.every((value, at) => values.indexOf(value) === at);
}

export function hasGangHelp(state: State, pc: Pc, scene: SceneId): boolean {
  return gangOf(state, pc.id)?.gang?.helping?.scene === scene;
}
