import type { SeatView } from "./seat-view";

/** What the story calls a seat: its living character's name, or else the person's. */
export function storyName({ cast, names }: SeatView, seatId: string): string {
  const living = cast.find(({ seat, fate }) => seat === seatId && fate === "present");
  return (living && names.characters[living.id]) ?? names.seats[seatId] ?? "";
}

/**
 * Whom a whisper went to. A whisper doesn't record a character, so for a seat that has had several
 * this names the player by the present one.
 */
export function listenerName(seatView: SeatView, memberId: string): string {
  const { seats, cast, names } = seatView;
  const seat = seats.find((each) => each.memberId === memberId);
  const character = seat?.character && names.characters[seat.character];
  if (!character) return names.seats[memberId] ?? "";
  const isOnly = cast.filter((member) => member.seat === seat.id).length === 1;
  return isOnly ? character : `${character}’s player`;
}
