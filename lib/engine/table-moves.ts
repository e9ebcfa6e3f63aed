import type { CharacterId, PlayingRole, SeatId } from "./seats";

/**
 * What the platform tells a ruleset. No seat can send these as moves, and `choices` never offers
 * them. `decide` may refuse one, add consequences, or accept it with no events.
 */
export type TableMove =
  /** The GM's seat is always the first. */
  | { type: "table/seat-added"; seat: SeatId; role: PlayingRole }
  /** A player's seat leaves for good, perhaps in mid-Challenge. */
  | { type: "table/seat-retired"; seat: SeatId }
  /**
   * A seat's occupant has left. The ruleset drops what was personal, such as orders and consent.
   */
  | { type: "table/seat-vacated"; seat: SeatId }
  /** A player missed a deadline, or came back. Quiet seats are left out of new Challenges. */
  | { type: "table/seat-quiet"; seat: SeatId; quiet: boolean }
  /** Without a `cast`, every player is in it. */
  | { type: "table/scene-opened"; scene: string; cast?: SeatId[] }
  | { type: "table/scene-closed"; scene: string }
  | { type: "table/gm-narrated" }
  /** The GM rewards a post in the conversation `thread`. Negative points withdraw an award. */
  | { type: "table/awarded"; seat: SeatId; points: number; about: CharacterId; thread: string };

export function isTableMove(move: { type: string }): move is TableMove {
  return move.type.startsWith("table/");
}
