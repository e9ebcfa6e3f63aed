import { randomUUID } from "node:crypto";
import type { ThreadOpening } from "@/lib/engine/entry";
import { sceneOf, type Thread } from "@/lib/games/table";
import type { Change } from "./change";

/** Finds one of this game's threads by its row's id or by the ruleset's key. */
export async function findThread(
  change: Change,
  column: "id" | "key",
  value: string,
): Promise<Thread | null> {
  const { table } = change;
  const known = table.threads.find((thread) => thread[column] === value);
  if (known) return known;
  const stored = await change.db
    .selectFrom("threads")
    .selectAll()
    .$castTo<Thread>()
    .where("gameId", "=", table.game.id)
    .where(column, "=", value)
    .executeTakeFirst();
  if (stored) table.threads.push(stored);
  return stored ?? null;
}

/** Starts a thread at the next entry, in the scene of the first player whom it waits for. */
export function openThread(
  change: Change,
  key: string,
  opening: ThreadOpening,
  opener: string,
): Thread {
  const { table } = change;
  const awaited = table.ruleset
    .turns(table.state)
    .find((turn) => turn.thread === key && turn.seat !== opener);
  const isGm = table.seats.some((seat) => seat.id === opener && seat.role === "gm");
  const thread: Thread = {
    id: randomUUID(),
    gameId: table.game.id,
    key,
    kind: opening.kind,
    title: opening.title,
    about: opening.about ?? null,
    sceneId: sceneOf(table, isGm && awaited ? awaited.seat : opener)?.id ?? null,
    position: table.game.lastEntry + 1,
    openedBatch: table.game.lastBatch,
    closedBatch: null,
  };
  table.threads.push(thread);
  change.added.threads.push(thread);
  return thread;
}

export async function closeThread(change: Change, thread: Thread): Promise<void> {
  thread.closedBatch = change.table.game.lastBatch;
  if (change.added.threads.includes(thread)) return;
  await change.db
    .updateTable("threads")
    .set({ closedBatch: thread.closedBatch })
    .where("id", "=", thread.id)
    .execute();
}
