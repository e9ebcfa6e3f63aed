import { randomUUID } from "node:crypto";
import { playPrepared } from "@/lib/desk/play";
import { prepare } from "@/lib/desk/prepare";
import type { Starter } from "@/lib/engine/starter";
import { loadGame } from "@/lib/game/load-game";
import { gmOf, type Caller, type LoadedGame } from "@/lib/game/loaded-game";
import { USUAL_PACE } from "@/lib/pitch/words";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { makeMove } from "@/lib/play/make-move";
import { findStarter } from "@/lib/rulesets/registry";
import { createGame, type NewGame } from "@/lib/seats/create-game";
import type { Command } from "@/lib/transaction/command";
import { inTransaction } from "@/lib/transaction/transact";

/** Starts a real game: from a starter story if one is named, and otherwise from nothing. */
export async function startGame(
  services: Services,
  userId: string,
  { starter: id, ...request }: NewGame & { starter?: string },
): ReturnType<typeof createGame> {
  if (!id) return createGame(services, userId, request);
  const starter = findStarter(request.ruleset, id);
  if (!starter) return refuse("invalid", "Vigil has no such starter story for that game.");
  const key = request.key && `${id}/${request.key}`;

  return inTransaction(services.db, async (db) => {
    const inside = {
      ...services,
      db,
      settings: { ...services.settings, writesPerMinute: Infinity },
    };
    const created = await createGame(inside, userId, { ...request, key });
    if (!created.ok) return created;
    const table = await loadGame(db, created.value.gameId);
    // A retry finds the story laid out already.
    if (!table || table.game.starter) return created;
    const laidOut = await layOut(inside, { ...created.value, userId }, table, starter);
    return laidOut.ok ? created : laidOut;
  });
}

/**
 * Does through the real commands what a GM would have done by hand. Any of them can meet the
 * account's limit on text.
 */
async function layOut(
  services: Services,
  gm: Caller,
  created: LoadedGame,
  starter: Starter,
): Promise<Result> {
  const { db } = services;
  const { gameId } = gm;
  let table = created;
  function send<Input, Value>(
    command: Command<Input, Value>,
    input: Input,
  ): Promise<Result<Value>> {
    return command(services, gm, { ...input, key: randomUUID() }, (now) => (table = now));
  }

  const prepared = await send(prepare, { items: [...starter.known, ...starter.desk] });
  if (!prepared.ok) return prepared;
  for (const itemId of prepared.value.itemIds.slice(0, starter.known.length)) {
    const introduced = await send(playPrepared, { itemId });
    if (!introduced.ok) return introduced;
  }
  const stage: Parameters<Starter["setUp"]>[0] = {
    get state() {
      return table.state;
    },
    character: (name) => table.characters.find((each) => each.name === name)?.id ?? name,
  };
  for (const move of starter.setUp(stage)) {
    const made = await send(makeMove, { move });
    if (!made.ok) return made;
  }

  const pitch = { gameId, ...starter.premise, pace: USUAL_PACE, people: "" };
  await db.insertInto("pitches").values(pitch).execute();
  // The GM made none of these moves, so "Take back my last move" would only puzzle them.
  const begun = { starter: starter.id, reversibleBy: null };
  await db.updateTable("games").set(begun).where("id", "=", gameId).execute();
  // Nor should they count towards the GM's limit of writes in a minute.
  await db.deleteFrom("requests").where("memberId", "=", gmOf(table).member.id).execute();
  return DONE;
}
