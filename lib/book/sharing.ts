import type { Db } from "@/db/connection";
import { loadGame } from "@/lib/game/load-game";
import { gmOf, isOccupied, membersOf, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import type { Edition } from "./edition";

export interface Sharing {
  /** The public link's path, while the book is published. */
  path: string | null;
  iConsent: boolean;
  writers: { seatId: string; name: string; consents: boolean }[];
}

export function publicPath(token: string): string {
  return `/read/${token}`;
}

/**
 * The members whose words the public may read now. Someone who has left could no longer take their
 * consent back, so it lapses with their seat, and while their account is suspended.
 */
async function readConsenting(db: Db, table: LoadedGame): Promise<Set<string>> {
  const consents = await db
    .selectFrom("bookConsents")
    .select("userId")
    .where("gameId", "=", table.game.id)
    .execute();
  const seated = table.seats
    .filter((seat) => isOccupied(seat) && !seat.member.suspendedAt)
    .map(({ member }) => member.userId);
  const people = consents.map(({ userId }) => userId).filter((userId) => seated.includes(userId));
  const members = membersOf(table).filter(({ userId }) => userId && people.includes(userId));
  return new Set(members.map(({ id }) => id));
}

/**
 * The pictures that these members uploaded. The uploader's consent counts, whoever's post or
 * character shows the picture.
 */
async function readPicturesOf(
  db: Db,
  table: LoadedGame,
  writers: Set<string>,
): Promise<Set<string>> {
  if (writers.size === 0) return new Set();
  const people = db
    .selectFrom("members")
    .select("userId")
    .where("id", "in", [...writers]);
  const pictures = await db
    .selectFrom("pictures")
    .select("id")
    .where("gameId", "=", table.game.id)
    .where("userId", "in", people)
    .execute();
  return new Set(pictures.map(({ id }) => id));
}

/** The book behind a public link; `null` if there is no such link, or its GM is suspended. */
export async function publicEdition(db: Db, token: string): Promise<Edition | null> {
  if (!/^[\w-]+$/.test(token)) return null;
  const link = await db
    .selectFrom("bookLinks")
    .select("gameId")
    .where("token", "=", token)
    .executeTakeFirst();
  const table = link && (await loadGame(db, link.gameId));
  if (!table || gmOf(table).member.suspendedAt) return null;
  const writers = await readConsenting(db, table);
  const pictures = await readPicturesOf(db, table, writers);
  const picturePath = `${publicPath(token)}/pictures`;
  return { db, table, showsMechanics: false, writers, pictures, picturePath, showsOmitted: false };
}

export async function readSharing(db: Db, table: LoadedGame, me: Seat): Promise<Sharing> {
  const [link, consenting] = await Promise.all([
    db
      .selectFrom("bookLinks")
      .select("token")
      .where("gameId", "=", table.game.id)
      .executeTakeFirst(),
    readConsenting(db, table),
  ]);
  return {
    path: link ? publicPath(link.token) : null,
    iConsent: consenting.has(me.member.id),
    writers: table.seats
      .filter((seat) => isOccupied(seat) && seat.role !== "spectator")
      .map(({ id, member }) => ({
        seatId: id,
        name: member.name,
        consents: consenting.has(member.id),
      })),
  };
}
