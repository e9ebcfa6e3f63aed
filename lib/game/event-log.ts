import type { Db } from "@/db/connection";
import { replay, replayFrom, type LoggedEvent } from "@/lib/engine/replay";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Game } from "./loaded-game";

/** Thrown when a game was last written by a newer Vigil, which this one must not overwrite. */
export class NewerGameError extends Error {
  override name = "NewerGameError";
}

/**
 * Replays a game's whole log, followed by the `unstored` events that are about to be added to it.
 */
export async function replayGame(
  db: Db,
  game: Game,
  ruleset: Ruleset,
  unstored: LoggedEvent[] = [],
): Promise<unknown> {
  return replay(ruleset, game.options, [...(await readLog(db, game, ruleset, 0)), ...unstored]);
}

/**
 * Like `replayGame`, but starts from the game's checkpoint if it has one, so the time doesn't grow
 * with the log.
 */
export async function replayFromCheckpoint(
  db: Db,
  game: Game,
  ruleset: Ruleset,
  unstored: LoggedEvent[],
): Promise<unknown> {
  const checkpoint = await db
    .selectFrom("checkpoints")
    .select(["lastEvent", "state"])
    .where("gameId", "=", game.id)
    .where("stateVersion", "=", ruleset.stateVersion)
    .executeTakeFirst();
  if (!checkpoint) return replayGame(db, game, ruleset, unstored);
  const log = await readLog(db, game, ruleset, checkpoint.lastEvent);
  return replayFrom(ruleset, checkpoint.state, [...log, ...unstored]);
}

async function readLog(
  db: Db,
  game: Game,
  ruleset: Ruleset,
  after: number,
): Promise<LoggedEvent[]> {
  const log = await db
    .selectFrom("events")
    .select(["batch", "version", "event"])
    .where("gameId", "=", game.id)
    .where("seq", ">", after)
    .where("seq", "<=", game.lastEvent)
    .orderBy("seq")
    .execute();
  if (log.some(({ version }) => version > ruleset.eventVersion)) {
    throw new NewerGameError(`The log of game ${game.id} needs a newer version of Vigil.`);
  }
  return log;
}
