import { isDeepStrictEqual } from "node:util";
import { mayRead, readerFor } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import type { GameTransaction } from "./game-transaction";

/**
 * Adds one to the pulse of each seat that has something new to see. Other seats' stay, so polling
 * reveals no secrets. The key `table` holds the time of the last change that everyone could see.
 */
export function nextPulses({
  table,
  before,
  audiencesToRefresh,
  now,
}: GameTransaction): Record<string, number> {
  const seesNews = (seat: Seat): boolean => {
    if (mayRead(readerFor(seat), [...audiencesToRefresh])) return true;
    if (table.state === before.state) return false;
    const viewer = seat.role === "spectator" ? null : seat.id;
    const view = (state: unknown): unknown => table.ruleset.view(state, viewer);
    return !isDeepStrictEqual(view(before.state), view(table.state));
  };
  const { pulses } = table.game;
  // A count could repeat, since an older instance drops this key and a restore winds it back.
  const next = Math.max(now.getTime(), (pulses.table ?? 0) + 1);
  const changedAt = audiencesToRefresh.has("table") ? next : (pulses.table ?? next);
  return Object.fromEntries([
    ["table", changedAt],
    ...table.seats
      .filter((seat) => !seat.retiredAt)
      .map((seat) => [seat.id, (pulses[seat.id] ?? 0) + Number(seesNews(seat))] as const),
  ]);
}
