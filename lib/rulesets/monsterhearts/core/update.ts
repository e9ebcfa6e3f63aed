import type { CharacterId } from "@/lib/engine/seats";
import type { Roll } from "./roll-state";
import type { Character, Npc, Pc, State } from "./state";

export function unchanged(_: unknown, state: State): State {
  return state;
}

/** Replaces the item with that id, or adds it. */
export function upsert<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  if (!items.some(({ id }) => id === item.id)) return [...items, item];
  return items.map((old) => (old.id === item.id ? item : old));
}

export function withCharacter<Kind extends Character = Character>(
  state: State,
  id: string,
  change: (character: Kind) => Partial<Kind>,
): State {
  const characters = state.characters.map((it) =>
    it.id === id ? { ...it, ...change(it as Kind) } : it,
  );
  return { ...state, characters };
}

export const withPc = withCharacter<Pc>;
export const withNpc = withCharacter<Npc>;

export function withRoll(state: State, id: string, changes: Partial<Roll>): State {
  return { ...state, rolls: state.rolls.map((it) => (it.id === id ? { ...it, ...changes } : it)) };
}

/** Takes a character out of play, with the Strings at both ends and their desk in class. */
export function withoutCharacter(state: State, character: CharacterId): State {
  return {
    ...withoutOrder(state, character),
    characters: state.characters.filter(({ id }) => id !== character),
    strings: state.strings.filter(({ by, on }) => by !== character && on !== character),
    chart: state.chart.map((id) => (id === character ? null : id)),
  };
}

export function withoutOrder(state: State, character: CharacterId): State {
  return { ...state, orders: state.orders.filter((order) => order.character !== character) };
}
