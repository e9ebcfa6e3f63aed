import type { Db } from "@/db/connection";
import type { Names } from "@/lib/engine/phrase";
import { membersOf, namesOf, type Table } from "@/lib/games/table";
import { renderProse, type RenderedProse } from "@/lib/prose/render";

/** One way of reading a game's book. It holds the table's secrets, so it stays on the server. */
export interface Edition {
  db: Db;
  table: Table;
  showsMechanics: boolean;
  /** The members whose words it may print. */
  writers: ReadonlySet<string> | "all";
  /** Where its pictures are served, without the last slash. */
  picturePath: string;
  /** The GM's working copy, which keeps what is omitted and marks it so. */
  isProof: boolean;
}

/** The book as everyone at the table reads it. */
export function tableEdition(db: Db, table: Table, showsMechanics = false): Edition {
  return { db, table, showsMechanics, writers: "all", picturePath: "/pictures", isProof: false };
}

export function mayPrint({ writers }: Edition, memberId: string | null): boolean {
  return writers === "all" || (memberId !== null && writers.has(memberId));
}

/** Prose as the book prints it: from what was typed, since the stored HTML keeps its asides. */
export function printProse(edition: Edition, body: string): RenderedProse {
  return renderProse(body, { asides: false, picture: (id) => `${edition.picturePath}/${id}` });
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
