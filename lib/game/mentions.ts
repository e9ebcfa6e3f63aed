import type { Mentionable } from "@/lib/prose/parse-state";
import { characterOf, gmOf, isOccupied, type LoadedGame } from "./loaded-game";

/**
 * The names that can follow an @, each with its seat. Characters and the GM's title come before
 * people's own names.
 */
export function mentionablesAt(table: LoadedGame): Mentionable[] {
  const seats = table.seats.filter(isOccupied);
  const characters = seats.flatMap(({ id }) => {
    const played = characterOf(table, id);
    return table.characters.filter((it) => it.id === played).map(({ name }) => ({ id, name }));
  });
  return [
    ...characters,
    { id: gmOf(table).id, name: table.ruleset.gmTitle },
    ...seats.map(({ id, member }) => ({ id, name: member.name })),
  ];
}
