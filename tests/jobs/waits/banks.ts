import { applyMove } from "@/lib/commands/change/apply-move";
import { transactUnseated } from "@/lib/commands/transact";
import type { World } from "@/lib/games/world";
import { DONE } from "@/lib/result";
import { ATTRIBUTES } from "@/lib/rulesets/curse/cards";
import type { CurseState } from "@/lib/rulesets/curse/state";
import { must } from "@/tests/support/world";
import type { Game } from "./count";

/**
 * Plays Character Challenges until every Bank holds the three cards that a Removal Challenge needs.
 * The moves are real, but share one transaction: they only set the scene.
 */
export async function fillBanks(world: World, game: Game): Promise<void> {
  must(
    await transactUnseated(world, game.gameId, async (change) => {
      const { table } = change;
      const play = async (seat: string, move: object) =>
        must(await applyMove(change, { seat, by: "self" }, table.ruleset.moves.parse(move)));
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
