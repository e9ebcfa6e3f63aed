import type { Sight } from "@/lib/games/sight";

export interface Named {
  id: string;
  name: string;
}

/** Whom a seat can speak as, its usual voice first. */
export function voicesOf({ me, cast, names }: Sight): Named[] {
  const narrator = { id: "narrator", name: "Narrator" };
  const characters = cast
    .filter(({ id, seat, fate }) =>
      me.role === "gm" ? seat === null && fate === "present" : id === me.character,
    )
    .map(({ id }) => ({ id, name: names.characters[id] ?? "" }));
  return me.role === "gm" ? [narrator, ...characters] : [...characters, narrator];
}

/** The players, each by their character's name where they have one. */
export function playersIn({ seats, names }: Sight): Named[] {
  return seats
    .filter((seat) => seat.role === "player")
    .map(({ id, name, character }) => ({ id, name: names.characters[character ?? ""] ?? name }));
}
