import { isDeepStrictEqual } from "node:util";
import { mayRead, readerFor } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import type { GameTransaction } from "./game-transaction";

/**
 * Adds one to the pulse of each seat that has something new to see. Other seats' stay, so polling
 * reveals no secrets.
 */
export function nextPulses({
  table,
  before,
  audiencesToRefresh,
}: GameTransaction): Record<string, number> {
  const seesNews = (seat: Seat): boolean => {
    if (mayRead(readerFor(seat), [...audiencesToRefresh])) return true;
    if (table.state === before.state) return false;
    const viewer = seat.role === "spectator" ? null : seat.id;
    const view = (state: unknown): unknown => table.ruleset.view(state, viewer);
    return !isDeepStrictEqual(view(before.state), view(table.state));
  };
  return Object.fromEntries(
    table.seats
      .filter((seat) => !seat.retiredAt)
      .map((seat) => [seat.id, (table.game.pulses[seat.id] ?? 0) + (seesNews(seat) ? 1 : 0)]),
  );
}
