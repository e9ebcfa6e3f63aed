import { ORIGINALS } from "../skins/originals";
import type { CustomMove, DarkestSelf, SexMove, ShelvedSkin, Skin } from "../skins/schema";
import { required } from "./lookup";
import type { MoveRef, Pc, State } from "./state";

/** Vigil's Skins, as they were when this game first used them, and then the table's own. */
export function shelfOf({ skins }: State): ShelvedSkin[] {
  return [
    ...ORIGINALS.map((original) => skins.find(({ id }) => id === original.id) ?? original),
    ...skins.filter(({ id }) => !ORIGINALS.some((original) => original.id === id)),
  ];
}

export function findSkin({ skins }: State, id: string): ShelvedSkin | undefined {
  return skins.find((it) => it.id === id) ?? ORIGINALS.find((it) => it.id === id);
}

export function skinOf(state: State, id: string): Skin {
  return required(findSkin(state, id)).skin;
}

export function moveKey({ skin, name }: MoveRef): string {
  return `${skin}/${name}`;
}

export function moveAt(state: State, ref: MoveRef): CustomMove {
  return required(skinOf(state, ref.skin).moves.find(({ name }) => name === ref.name));
}

export function sexMoveOf(state: State, pc: Pc): SexMove {
  return pc.sexMove ?? skinOf(state, pc.skin).sexMove;
}

export function darkestSelfOf(state: State, pc: Pc): DarkestSelf {
  return pc.darkestSelf ?? skinOf(state, pc.skin).darkestSelf;
}
