import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { ATTRIBUTES } from "@/lib/rulesets/curse/core/cards";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { applyMove } from "@/lib/transaction/apply-move";
import { transactUnseated } from "@/lib/transaction/transact";
import { must } from "@/tests/support/services";
import type { Game } from "./count";

/**
 * Plays Character Challenges until every Bank holds the three cards that a Removal Challenge needs.
 * The moves are real, but share one transaction: they only set the scene.
 */
export async function fillBanks(services: Services, game: Game): Promise<void> {
  must(
    await transactUnseated(services, game.gameId, async (tx) => {
      const { table } = tx;
      const play = async (seat: string, move: object) =>
        must(await applyMove(tx, { seat, by: "self" }, table.ruleset.moves.parse(move)));
      for (;;) {
        const [turn] = table.ruleset.turns(table.state);
        const short = (table.state as CurseState).players.find(
          ({ character }) => character && character.bank.length < 3,
        )?.character;
        if (turn) await play(turn.seat, turn.default);
        else if (!short) return DONE;
        else {
          const attribute = ATTRIBUTES.find((name) => short.piles[name].active);
          const terms = { task: "find a way through", attribute, difficulty: "effort" };
          await play(game.gm.seatId, { type: "call-challenge", character: short.id, ...terms });
        }
      }
    }),
  );
}
