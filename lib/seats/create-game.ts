import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { seatOf, type Game } from "@/lib/game/loaded-game";
import { turnHours } from "@/lib/game/turn-hours";
import { refusalOfNewGame } from "@/lib/limits/games";
import { ok, parse, refuse, type Result } from "@/lib/platform/result";
import { idFor } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { findRuleset } from "@/lib/rulesets/registry";
import { beginTransaction } from "@/lib/transaction/game-transaction";
import { inTransaction, lockGame, runAndStore } from "@/lib/transaction/transact";
import { addInvitation } from "./invitations";
import { addSeat } from "./occupy";
import { rememberName } from "./remember-name";

const newGame = z.object({
  ruleset: z.string(),
  title: label,
  /** What the table will call its GM. */
  name: label,
  turnHours: turnHours.default(48),
  autoDefault: z.boolean().default(false),
  options: z.record(z.string(), z.unknown()).default({}),
  /** Makes a retry safe: the same request with the same key gives the same game. */
  key: z.string().max(200).optional(),
});

const ALREADY_LEFT = refuse(
  "conflict",
  "You started that game, and have left it. Reload the page.",
);

export type NewGame = z.input<typeof newGame>;

/** Starts a game with its creator as the GM, and a link ready for inviting players. */
export async function createGame(
  services: Services,
  userId: string,
  request: NewGame,
  kind: Game["kind"] = "real",
  id?: string,
): Promise<Result<{ gameId: string; seatId: string }>> {
  const input = parse(newGame, request);
  if (!input.ok) return input;
  const { title, name } = input.value;
  const ruleset = findRuleset(input.value.ruleset);
  if (!ruleset) return refuse("invalid", "Vigil doesn't know that game.");
  const options = parse(ruleset.options, input.value.options);
  if (!options.ok) return options;

  const gameId = id ?? idFor(input.value.key, [userId, kind, input.value]);
  return inTransaction(services.db, async (trx) => {
    const added = await trx
      .insertInto("games")
      .values({
        id: gameId,
        kind,
        ruleset: ruleset.id,
        options: JSON.stringify(options.value),
        title,
        phase: "setup",
        turnHours: kind === "real" ? input.value.turnHours : null,
        autoDefault: input.value.autoDefault,
        state: JSON.stringify(ruleset.initial(options.value)),
        stateVersion: ruleset.stateVersion,
        createdAt: services.now(),
        playedAt: services.now(),
      })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .returning("id")
      .executeTakeFirst();
    const table = await lockGame(trx, gameId);
    if (!table) throw new Error("A game vanished as it was created.");
    if (!added) {
      const seat = seatOf(table, userId);
      return seat ? ok({ gameId, seatId: seat.id }) : ALREADY_LEFT;
    }
    const refusal = kind === "real" && (await refusalOfNewGame({ ...services, db: trx }, userId));
    if (refusal) return refusal;
    return runAndStore(beginTransaction(services, trx, table, null), async (tx) => {
      const seat = await addSeat(tx, "gm", { userId, name });
      if (!seat.ok) return seat;
      tx.by = seat.value;
      if (kind === "real") {
        await rememberName(trx, userId, name);
        await addInvitation(trx, { gameId, role: "player", email: null }, tx.now);
      }
      return ok({ gameId, seatId: seat.value.id });
    });
  });
}
