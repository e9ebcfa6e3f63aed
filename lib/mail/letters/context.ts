import type { Db } from "@/db/connection";
import { readerFor, type Reader } from "@/lib/game/audience";
import type { LoadedGame, Seat } from "@/lib/game/loaded-game";
import { seatViewOf, type SeatView } from "@/lib/game/seat-view";
import type { Services } from "@/lib/platform/services";
import type { Addressee } from "../preferences/addressee";

/**
 * The input for a letter to a member. Take game text only from `seatView` and through `reader`,
 * which leave out what this member may not see.
 */
export interface MailContext {
  db: Db;
  origin: string;
  now: Date;
  table: LoadedGame;
  seat: Seat;
  addressee: Addressee;
  seatView: SeatView;
  reader: Reader;
  takesReplies: boolean;
}

export function mailContextFor(
  services: Services,
  table: LoadedGame,
  seat: Seat,
  addressee: Addressee,
): MailContext {
  const now = services.now();
  return {
    db: services.db,
    origin: services.settings.origin,
    now,
    table,
    seat,
    addressee,
    seatView: seatViewOf(table, seat, now),
    reader: readerFor(seat),
    takesReplies: services.settings.inboundMailSecret !== null && table.game.kind !== "practice",
  };
}
