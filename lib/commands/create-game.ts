import { randomUUID } from "node:crypto";
import { z } from "zod";
import { rememberName } from "@/lib/auth/profile";
import { label } from "@/lib/engine/limits";
import { addInvitation } from "@/lib/games/invitations";
import type { Game } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { ok, parse, refuse, type Result } from "@/lib/result";
import { findRuleset } from "@/lib/rulesets/registry";
import { beginChange } from "./change/change";
import { addSeat } from "./change/seats";
import { inTransaction, lockTable, runChange } from "./transact";

export const turnHours = z
  .int()
  .min(1, "must be at least 1")
  .max(24 * 30, "can be at most 30 days")
  .nullable();

const newGame = z.object({
  ruleset: z.string(),
  title: label,
  /** What the table will call its GM. */
  name: label,
  turnHours: turnHours.default(48),
  autoDefault: z.boolean().default(false),
  options: z.record(z.string(), z.unknown()).default({}),
});

export type NewGame = z.input<typeof newGame>;

/** Starts a game with its creator as the GM, and a link ready for inviting players. */
export async function createGame(
  world: World,
  userId: string,
  request: NewGame,
  kind: Game["kind"] = "real",
): Promise<Result<{ gameId: string; seatId: string }>> {
  const input = parse(newGame, request);
  if (!input.ok) return input;
  const { title, name } = input.value;
  const ruleset = findRuleset(input.value.ruleset);
  if (!ruleset) return refuse("invalid", "Vigil doesn't know that game.");
  const options = parse(ruleset.options, input.value.options);
  if (!options.ok) return options;

  const gameId = randomUUID();
  return inTransaction(world.db, async (trx) => {
    await trx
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
        createdAt: world.now(),
        playedAt: world.now(),
      })
      .execute();
    const table = await lockTable(trx, gameId);
    if (!table) throw new Error("A game vanished as it was created.");
    return runChange(beginChange(world, trx, table, null), async (change) => {
      const seat = await addSeat(change, "gm", { userId, name });
      if (!seat.ok) return seat;
      change.by = seat.value;
      if (kind === "real") {
        await rememberName(trx, userId, name);
        await addInvitation(trx, { gameId, role: "player", email: null }, change.now);
      }
      return ok({ gameId, seatId: seat.value.id });
    });
  });
}
