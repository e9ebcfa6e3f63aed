import type { Db } from "@/db/connection";
import { readerFor, type Reader } from "@/lib/game/audience";
import type { LoadedGame, Seat } from "@/lib/game/loaded-game";
import { seatViewOf, type SeatView } from "@/lib/game/seat-view";
import type { Services } from "@/lib/platform/services";
import type { Addressee } from "../preferences/addressee";

/** What a letter to a member is written from. Its words come only through `seatView` and `reader`. */
export interface MailContext {
  db: Db;
  origin: string;
  now: Date;
  table: LoadedGame;
  seat: Seat;
  addressee: Addressee;
  seatView: SeatView;
  reader: Reader;
}

export function mailContextFor(
  services: Services,
  table: LoadedGame,
  seat: Seat,
  addressee: Addressee,
): MailContext {
  return {
    db: services.db,
    origin: services.settings.origin,
    now: services.now(),
    table,
    seat,
    addressee,
    seatView: seatViewOf(table, seat, services.now()),
    reader: readerFor(seat),
  };
}
