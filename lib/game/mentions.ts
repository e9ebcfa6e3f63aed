import type { Mentionable } from "@/lib/prose/parse-state";
import { characterOf, gmOf, isOccupied, type LoadedGame } from "./loaded-game";
import { namesToldApart } from "./told-apart";

/**
 * The names that can follow an @, each with its seat. Characters and the GM's title come before
 * people's own names.
 */
export function mentionablesAt(table: LoadedGame): Mentionable[] {
  const seats = table.seats.filter(isOccupied);
  const names = namesToldApart(table);
  const characters = seats.flatMap(({ id }) => {
    const name = names.characters[characterOf(table, id) ?? ""];
    return name ? { id, name } : [];
  });
  return [
    ...characters,
    { id: gmOf(table).id, name: table.ruleset.gmTitle },
    ...seats.map(({ id, member }) => ({ id, name: names.seats[id] ?? member.name })),
  ];
}
