import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { cache } from "react";
import { currentUser, requireUser, signInFromCookie, type User } from "@/app/_request/session";
import { ASKED_FOR } from "@/lib/accounts/asked-for";
import { readerFor, type Reader } from "@/lib/game/audience";
import { loadGame } from "@/lib/game/load-game";
import { seatOf, type Caller, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { seatViewOf, type SeatView } from "@/lib/game/seat-view";
import { liveServices, type Services } from "@/lib/platform/services";

/** `table` holds every secret: hand it to lib, and only `seatView` to components. */
export interface Seated {
  services: Services;
  user: User;
  table: LoadedGame;
  seat: Seat;
  seatView: SeatView;
  reader: Reader;
}

/** The visitor's seat in a game, loaded once per request. To anyone else the game doesn't exist. */
export const requireSeat = cache(async (gameId: string): Promise<Seated> => {
  const services = liveServices();
  // Both reads set out at once, but whoever is signed out hears nothing of how the game's went.
  const loading = signInFromCookie().then((signIn) => signIn && loadGame(services.db, gameId));
  loading.catch(() => undefined);
  const user = (await currentUser()) ?? (await requireUser(await returnPathFor(gameId)));
  const table = await loading;
  const seat = table && seatOf(table, user.id);
  if (!table || !seat) notFound();
  return {
    services,
    user,
    table,
    seat,
    seatView: seatViewOf(table, seat, services.now()),
    reader: readerFor(seat),
  };
});

/** The page of the game that was asked for, such as the book that a mail linked to; else its table. */
async function returnPathFor(gameId: string): Promise<string> {
  const table = `/games/${encodeURIComponent(gameId)}`;
  const asked = (await headers()).get(ASKED_FOR);
  return asked?.startsWith(table) ? asked : table;
}

/** Who is calling one of a game's route handlers, which name the seat as `?seat=`. */
export async function callerOf(request: Request, gameId: string): Promise<Caller | null> {
  const user = await currentUser();
  const seatId = new URL(request.url).searchParams.get("seat") ?? "";
  return user && { gameId, seatId, userId: user.id };
}
