export type SeatId = string;
export type CharacterId = string;

/** The roles that a ruleset knows. A spectator only reads, and is passed to it as `null`. */
export type PlayingRole = "gm" | "player";

/** A seat, and how it acted. Consent is valid only from `self`. */
export interface Actor {
  seat: SeatId;
  by: "self" | "order" | "default";
}

/** Who may know a thing. `players` leaves out the GM and spectators alike. */
export type Audience = "table" | "gm" | "players" | { seats: SeatId[] };

/** Whether a seat (or a spectator, as `null`) belongs to an audience. */
export function hears(audience: Audience, seat: { id: SeatId; role: PlayingRole } | null): boolean {
  if (audience === "table") return true;
  if (!seat) return false;
  if (audience === "gm") return seat.role === "gm";
  if (audience === "players") return seat.role === "player";
  return audience.seats.includes(seat.id);
}
