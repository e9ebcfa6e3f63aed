import type { Db } from "@/db/connection";
import { isOccupied, playersOf, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { readApplicants, type Applicant } from "./applicants";
import { recruitingPath, unclosedLinks, whyNoSeat } from "./links";

/** A place that the GM can recruit for: new seats, or one emptied seat. */
export interface Vacancy {
  /** Who last sat in the emptied seat. */
  seat: { id: string; name: string } | null;
  link: { id: string; path: string; contentNotes: string } | null;
  /** Why nobody can be accepted. */
  problem: string | null;
  applicants: Omit<Applicant, "userId">[];
}

/** The GM's vacancies, emptied seats first. One that is gone stays while its link is not closed. */
export async function readVacancies(
  db: Db,
  table: LoadedGame,
  me: Seat,
  now: Date,
): Promise<Vacancy[]> {
  if (me.role !== "gm" || table.game.kind !== "real") return [];
  const [links, applicants] = await Promise.all([
    unclosedLinks(db, me.gameId),
    readApplicants(db, table),
  ]);
  const emptied = playersOf(table).filter((seat) => !isOccupied(seat));
  const seats = table.seats.filter(
    (seat) => emptied.includes(seat) || links.some(({ seatId }) => seatId === seat.id),
  );
  return [...seats, null].map((seat) => {
    const seatId = seat?.id ?? null;
    const link = links.find((it) => it.seatId === seatId);
    return {
      seat: seat && { id: seat.id, name: seat.member.name },
      link: link
        ? { id: link.id, path: recruitingPath(link), contentNotes: link.contentNotes }
        : null,
      problem: whyNoSeat(table, link ?? { seatId, createdAt: now }),
      applicants: applicants
        .filter(({ linkId }) => linkId === link?.id)
        .map(({ id, linkId, name, words, createdAt, formerName }) => ({
          id,
          linkId,
          name,
          words,
          createdAt,
          formerName,
        })),
    };
  });
}
