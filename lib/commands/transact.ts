import type { Db } from "@/db/connection";
import { onlyRow, prepared } from "@/db/prepared";
import { digest } from "@/lib/auth/secrets";
import { isId, loadTable } from "@/lib/games/load-table";
import { seatOf, type Caller, type Seat, type Table } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { ok, refuse, type Result } from "@/lib/result";
import { beginChange, type Change } from "./change/change";
import { notePresence } from "./change/quiet";
import { settleTurns } from "./change/settle-turns";
import { store, type Receipt } from "./change/store";

export const NOT_SEATED = refuse(
  "not-found",
  "You don't have a seat in this game, or it doesn't exist. Whoever runs it can invite you.",
);

type Work<Value> = (change: Change) => Result<Value> | Promise<Result<Value>>;

/**
 * Commits if `work` succeeds. A refusal rolls back, so it never changes anything. Inside a larger
 * transaction, both are left to whoever opened that.
 */
export async function inTransaction<Value>(
  db: Db,
  work: (trx: Db) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  if (db.isTransaction) return work(db);
  let result: Result<Value> | undefined;
  const rollBack = new Error("Refused");
  try {
    return await db.transaction().execute(async (trx) => {
      result = await work(trx);
      if (!result.ok) throw rollBack;
      return result;
    });
  } catch (error) {
    if (error === rollBack && result) return result;
    throw error;
  }
}

const lockGame = prepared((db, { gameId }: { gameId: string }) =>
  db.selectFrom("games").select("id").where("id", "=", gameId).forNoKeyUpdate(),
);

/** The load is a second query, because one that waited for the lock would read the old rows. */
export async function lockTable(trx: Db, gameId: string): Promise<Table | null> {
  if (!isId(gameId)) return null;
  await lockGame(trx, { gameId });
  return loadTable(trx, gameId);
}

export async function runChange<Value>(
  change: Change,
  work: Work<Value>,
  receipt?: Omit<Receipt, "answer">,
): Promise<Result<Value>> {
  const result = await work(change);
  if (!result.ok) return result;
  await settleTurns(change);
  await store(change, receipt && { ...receipt, answer: JSON.stringify(result.value) });
  return result;
}

/** Changes a game on nobody's behalf: for the tick, or for someone who has no seat yet. */
export function transactUnseated<Value>(
  world: World,
  gameId: string,
  work: Work<Value>,
): Promise<Result<Value>> {
  return inTransaction(world.db, async (trx) => {
    const table = await lockTable(trx, gameId);
    return table ? runChange(beginChange(world, trx, table, null), work) : NOT_SEATED;
  });
}

/** Is given the game as a change has left it, which is true once that has committed. A repeat has none. */
export type OnStored = (table: Table) => void;

/** Changes a game for a seat, once per key however often the request arrives. */
export function transact<Value>(
  world: World,
  caller: Caller,
  request: { key: string; content: unknown; onStored?: OnStored },
  work: (change: Change, me: Seat) => ReturnType<Work<Value>>,
): Promise<Result<Value>> {
  return inTransaction(world.db, async (trx) => {
    const table = await lockTable(trx, caller.gameId);
    const me = table && seatOf(table, caller.userId, caller.seatId);
    if (!table || !me) return NOT_SEATED;

    const change = beginChange(world, trx, table, me);
    const receipt = {
      memberId: me.member.id,
      key: request.key,
      fingerprint: digest(JSON.stringify(request.content)),
      createdAt: change.now,
    };
    const early = await answerEarly<Value>(change, receipt);
    if (early) return early;
    await notePresence(change, me);
    const result = await runChange(change, () => work(change, me), receipt);
    if (result.ok) request.onStored?.(table);
    return result;
  });
}

const selectRequests = prepared((db, given: { memberId: string; key: string; since: Date }) => {
  const mine = db.selectFrom("requests").where("memberId", "=", given.memberId);
  const earlier = mine.where("key", "=", given.key);
  return db.selectNoFrom([
    earlier.select("fingerprint").as("fingerprint"),
    earlier.select("answer").as("answer"),
    mine
      .where("createdAt", ">", given.since)
      .select((eb) => eb.fn.countAll<number>().as("count"))
      .as("recent"),
  ]);
});

/** The answer to a request that was made before, or that comes too fast after others. */
async function answerEarly<Value>(
  { db, settings, now }: Change,
  { memberId, key, fingerprint }: Omit<Receipt, "answer">,
): Promise<Result<Value> | null> {
  const since = new Date(now.getTime() - 60_000);
  const found = onlyRow(await selectRequests(db, { memberId, key, since }));

  if (found.fingerprint === fingerprint) return ok(found.answer as Value);
  if (found.fingerprint !== null) {
    return refuse("conflict", "That key was already used for a different request.");
  }
  if ((found.recent ?? 0) >= settings.writesPerMinute) {
    const limit = `A seat can write ${settings.writesPerMinute} times a minute`;
    return refuse("rate-limited", `${limit}. Wait a moment, then send it again.`);
  }
  return null;
}
