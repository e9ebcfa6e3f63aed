import type { Caller } from "@/lib/game/loaded-game";
import type { Services } from "@/lib/platform/services";
import { createSeatToken } from "@/lib/seats/tokens";
import { newGame } from "@/tests/support/game";
import { must } from "@/tests/support/services";

/** In every title and post, so that prose is known wherever it turns up. */
export const PROSE_MARKER = "plughprose";

export interface Sitter extends Caller {
  email: string;
  token: string;
}

export interface StressGame {
  id: string;
  ruleset: string;
  gm: Sitter;
  /** The GM, then three players. */
  sitters: Sitter[];
}

/** A real game at the start of set-up, with a token for each seat. */
export async function seatGame(services: Services, ruleset: string): Promise<StressGame> {
  const game = await newGame(services, { ruleset, title: `The ${PROSE_MARKER} story` });
  const sit = async ({ caller, email }: typeof game.gm): Promise<Sitter> => {
    const { token } = must(await createSeatToken(services, caller, { name: "stress" }));
    return { ...caller, email, token };
  };
  const gm = await sit(game.gm);
  const players = await Promise.all([game.ana, game.bo, game.cy].map(sit));
  return { id: game.gameId, ruleset, gm, sitters: [gm, ...players] };
}
