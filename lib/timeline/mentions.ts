import { characterOf, isOccupied, type Table } from "@/lib/games/table";
import type { Mentionable } from "@/lib/prose/reading";

/** The names that call each seat: its character's or the GM's title, and its occupant's own. */
export function mentionablesAt(table: Table): Mentionable[] {
  return table.seats.filter(isOccupied).flatMap(({ id, role, member }) => {
    const played = characterOf(table, id);
    const part =
      role === "gm"
        ? table.ruleset.gmTitle
        : table.characters.find((character) => character.id === played)?.name;
    return [...new Set([part ?? member.name, member.name])].map((name) => ({ id, name }));
  });
}
