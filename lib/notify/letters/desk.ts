import type { Db } from "@/db/connection";
import { readerFor, type Reader } from "@/lib/games/audience";
import { sightOf, type Sight } from "@/lib/games/sight";
import type { Seat, Table } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import type { Addressee } from "../addressee";

/** What a letter to a member is written from. Its words come only through `sight` and `reader`. */
export interface Desk {
  db: Db;
  origin: string;
  now: Date;
  table: Table;
  seat: Seat;
  addressee: Addressee;
  sight: Sight;
  reader: Reader;
}

export function deskFor(world: World, table: Table, seat: Seat, addressee: Addressee): Desk {
  return {
    db: world.db,
    origin: world.settings.origin,
    now: world.now(),
    table,
    seat,
    addressee,
    sight: sightOf(table, seat),
    reader: readerFor(seat),
  };
}
