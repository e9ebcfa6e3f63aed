import { isDeepStrictEqual } from "node:util";
import { mayRead, readerFor } from "@/lib/game/audience";
import type { Seat } from "@/lib/game/loaded-game";
import type { GameTransaction } from "./game-transaction";

/**
 * Adds one to the pulse of each seat that has something new to see. Other seats' stay, so polling
 * reveals no secrets. Under the key `table` it counts the changes that everyone could see.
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
  const counted = (key: string, isNews: boolean): [string, number] => [
    key,
    (table.game.pulses[key] ?? 0) + Number(isNews),
  ];
  return Object.fromEntries([
    counted("table", audiencesToRefresh.has("table")),
    ...table.seats
      .filter((seat) => !seat.retiredAt)
      .map((seat) => counted(seat.id, seesNews(seat))),
  ]);
}
