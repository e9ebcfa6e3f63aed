import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { currentUserOrGuest, requireUser, signInFromCookie } from "@/app/_request/session";
import type { User } from "@/lib/accounts/session";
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

/** The visitor's seat in a game, loaded once per request. A visitor with no seat gets a 404. */
export const requireSeat = cache(async (gameId: string): Promise<Seated> => {
  const services = liveServices();
  // The game loads in parallel with the user. A signed-out visitor never sees that load's result or
  // error.
  const loading = signInFromCookie().then((signIn) => signIn && loadGame(services.db, gameId));
  loading.catch(() => undefined);
  const user =
    (await currentUserOrGuest()) ?? (await requireUser(`/games/${encodeURIComponent(gameId)}`));
  const table = await loading;
  const seat = table && seatOf(table, user.id);
  if (!table || !seat) notFound();
  return seatedAt(table, seat, user);
});

/** `requireSeat` for a page about the other people, of whom a guided story has none. */
export async function requireUnguidedSeat(gameId: string): Promise<Seated> {
  const seated = await requireSeat(gameId);
  if (seated.table.game.guide) redirect(`/games/${gameId}`);
  return seated;
}

export function seatedAt(table: LoadedGame, seat: Seat, user: User): Seated {
  const services = liveServices();
  const seatView = seatViewOf(table, seat, services.now());
  return { services, user, table, seat, seatView, reader: readerFor(seat) };
}

/** Who is calling one of a game's route handlers, which name the seat as `?seat=`. */
export async function callerOf(request: Request, gameId: string): Promise<Caller | null> {
  const user = await currentUserOrGuest();
  const seatId = new URL(request.url).searchParams.get("seat") ?? "";
  return user && { gameId, seatId, userId: user.id };
}
