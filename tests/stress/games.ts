import type { Caller } from "@/lib/game/loaded-game";
import type { Services } from "@/lib/platform/services";
import { createSeatToken } from "@/lib/seats/tokens";
import { newGame } from "@/tests/support/game";
import { must } from "@/tests/support/services";

/** A word in every title and post, by which the checks find players' text in a log. */
export const PROSE_MARKER = "plughprose";

export interface ApiSeat extends Caller {
  email: string;
  token: string;
}

export interface StressGame {
  id: string;
  ruleset: string;
  gm: ApiSeat;
  /** The GM, then three players. */
  apiSeats: ApiSeat[];
}

/** A real game at the start of set-up, with a token for each seat. */
export async function createStressGame(services: Services, ruleset: string): Promise<StressGame> {
  const game = await newGame(services, { ruleset, title: `The ${PROSE_MARKER} story` });
  const withToken = async ({ caller, email }: typeof game.gm): Promise<ApiSeat> => {
    const { token } = must(await createSeatToken(services, caller, { name: "stress" }));
    return { ...caller, email, token };
  };
  const gm = await withToken(game.gm);
  const players = await Promise.all([game.ana, game.bo, game.cy].map(withToken));
  return { id: game.gameId, ruleset, gm, apiSeats: [gm, ...players] };
}
