import type { Db } from "@/db/connection";
import type { Names } from "@/lib/engine/phrase";
import { membersOf, namesOf, type LoadedGame } from "@/lib/game/loaded-game";
import { renderProse } from "@/lib/prose/render";

/** One way of reading a game's book. It holds the table's secrets, so it stays on the server. */
export interface Edition {
  db: Db;
  table: LoadedGame;
  showsMechanics: boolean;
  /** The members whose words it may print. */
  writers: ReadonlySet<string> | "all";
  /** The pictures that it may print. */
  pictures: ReadonlySet<string> | "all";
  /** Where its pictures are served, without the last slash. */
  picturePath: string;
  /** The GM's working copy, which keeps what is omitted and marks it so. */
  showsOmitted: boolean;
}

/** The book as everyone at the table reads it. */
export function tableEdition(db: Db, table: LoadedGame, showsMechanics = false): Edition {
  return {
    db,
    table,
    showsMechanics,
    writers: "all",
    pictures: "all",
    picturePath: "/pictures",
    showsOmitted: false,
  };
}

export function mayPrint({ writers }: Edition, memberId: string | null): boolean {
  return writers === "all" || (memberId !== null && writers.has(memberId));
}

export function pictureAddress({ pictures, picturePath }: Edition, id: string): string | null {
  return pictures === "all" || pictures.has(id) ? `${picturePath}/${id}` : null;
}

/**
 * A history or a bridge as HTML, and empty if its writer's words are withheld. Only a post can show
 * the table a picture, so here a picture's description stands in for it.
 */
export function printText(edition: Edition, body: string, writer: string | null): string {
  if (!mayPrint(edition, writer)) return "";
  return renderProse(body, { asides: false, picture: () => null }).html;
}

/** Someone whose words are withheld is not named either. */
export function namesIn(edition: Edition): Names {
  const { table } = edition;
  const names = namesOf(table);
  for (const member of membersOf(table)) {
    if (mayPrint(edition, member.id)) continue;
    const seat = table.seats.find(({ id }) => id === member.seatId);
    const name = seat?.role === "gm" ? `The ${table.ruleset.gmTitle}` : "A player";
    names.seats[member.id] = name;
    if (seat?.member === member) names.seats[seat.id] = name;
  }
  return names;
}
