import { cache } from "react";
import { storyName } from "@/lib/game/seat-names";
import type { SeatView } from "@/lib/game/seat-view";

export interface Named {
  id: string;
  name: string;
}

export interface Voice extends Named {
  /** A picture's id. */
  portrait?: string | null;
  /** An NPC on the GM's desk, whom a post would introduce. */
  isHidden?: true;
}

export const NARRATOR = "narrator";

/**
 * Whom a seat can speak as, its usual voice first. Cached, so that all of a page's forms share one
 * list and React sends it once.
 */
export const voicesOf = cache(({ me, cast, names, portraits, desk }: SeatView): Voice[] => {
  const narrator = { id: NARRATOR, name: "Narrator" };
  const characters = cast
    .filter(({ id, seat, fate }) =>
      me.role === "gm" ? seat === null && fate === "present" : id === me.character,
    )
    .map(({ id }) => ({ id, name: names.characters[id] ?? "", portrait: portraits[id] }));
  const hidden = desk
    .filter(({ kind }) => kind === "npc")
    .map(({ id, title }): Voice => ({ id, name: title, isHidden: true }));
  return me.role === "gm" ? [narrator, ...characters, ...hidden] : [...characters, narrator];
});

/** The players, each by their character's name while they have one living. */
export function playersIn(seatView: SeatView): Named[] {
  return seatView.seats
    .filter((seat) => seat.role === "player")
    .map(({ id }) => ({ id, name: storyName(seatView, id) }));
}

/** Whom a seat can whisper to, and who else will read it. */
export function whisperingIn(seatView: SeatView): { listeners: Named[]; warning: string } {
  const { me, seats, gmTitle } = seatView;
  const others = seats.filter(({ id, isOccupied }) => isOccupied && id !== me.id);
  const gm = others
    .filter(({ role }) => role === "gm")
    .map(({ id }) => ({ id, name: `${storyName(seatView, id)} (the ${gmTitle})` }));
  const players = playersIn(seatView).filter(({ id }) => others.some((seat) => seat.id === id));
  const sees =
    me.role === "gm"
      ? `Whoever is ${gmTitle} after you will see it too.`
      : `The ${gmTitle} sees every whisper.`;
  return {
    listeners: [...players, ...gm].map(({ id, name }) => ({
      id: `${id}/${others.find((seat) => seat.id === id)?.memberId}`,
      name,
    })),
    warning: `${sees} It stays out of the book, and doesn't count as your turn.`,
  };
}
