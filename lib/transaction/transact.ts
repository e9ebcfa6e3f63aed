import type { Db } from "@/db/connection";
import { onlyRow, prepared } from "@/db/prepared";
import { loadGame } from "@/lib/game/load-game";
import { seatOf, type Caller, type LoadedGame, type Seat } from "@/lib/game/loaded-game";
import { isId } from "@/lib/platform/ids";
import { ok, refuse, type Result } from "@/lib/platform/result";
import { digest } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";
import { beginTransaction, type GameTransaction } from "./game-transaction";
import { linkAddedPosts } from "./link-posts";
import { notePresence } from "./quiet";
import { settleTurns } from "./settle-turns";
import { store, type StoredRequest } from "./store";

export const NOT_SEATED = refuse(
  "not-found",
  "You don't have a seat in this game, or it doesn't exist. Whoever runs it can invite you.",
);

type Work<Value> = (tx: GameTransaction) => Result<Value> | Promise<Result<Value>>;

/**
 * Commits if `work` succeeds, and rolls back if it refuses. If `db` is already a transaction, its
 * owner does both.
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

const lockGameRow = prepared((db, { gameId }: { gameId: string }) =>
  db.selectFrom("games").select("id").where("id", "=", gameId).forNoKeyUpdate(),
);

/**
 * Locks a game, then loads it. A single query that had waited for the lock would still read the old
 * rows.
 */
export async function lockGame(trx: Db, gameId: string): Promise<LoadedGame | null> {
  if (!isId(gameId)) return null;
  await lockGameRow(trx, { gameId });
  return loadGame(trx, gameId);
}

export async function runAndStore<Value>(
  tx: GameTransaction,
  work: Work<Value>,
  record?: Omit<StoredRequest, "answer">,
): Promise<Result<Value>> {
  const result = await work(tx);
  if (!result.ok) return result;
  const leak = await linkAddedPosts(tx);
  if (leak) return leak;
  await settleTurns(tx);
  await store(tx, record && { ...record, answer: JSON.stringify(result.value) });
  return result;
}

/** Changes a game with no acting seat: for the tick, or for someone who has no seat yet. */
export function transactUnseated<Value>(
  services: Services,
  gameId: string,
  work: Work<Value>,
): Promise<Result<Value>> {
  return inTransaction(services.db, async (trx) => {
    const table = await lockGame(trx, gameId);
    return table ? runAndStore(beginTransaction(services, trx, table, null), work) : NOT_SEATED;
  });
}

/** Called with the updated game, before the commit. Not called for a repeated request. */
export type OnStored = (table: LoadedGame) => void;

/** Changes a game for a seat, once per key however often the request arrives. */
export function transact<Value>(
  services: Services,
  caller: Caller,
  request: { key: string; content: unknown; onStored?: OnStored },
  work: (tx: GameTransaction, me: Seat) => ReturnType<Work<Value>>,
): Promise<Result<Value>> {
  return inTransaction(services.db, async (trx) => {
    const table = await lockGame(trx, caller.gameId);
    const me = table && seatOf(table, caller.userId, caller.seatId);
    if (!table || !me) return NOT_SEATED;

    const tx = beginTransaction(services, trx, table, me);
    const record = {
      memberId: me.member.id,
      key: request.key,
      fingerprint: digest(JSON.stringify(request.content)),
      createdAt: tx.now,
    };
    const early = await repeatOrRefusal<Value>(tx, record);
    if (early) return early;
    await notePresence(tx, me);
    const result = await runAndStore(tx, () => work(tx, me), record);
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

/**
 * The stored answer to a repeated request, or a refusal if the key was reused or the seat is over
 * its rate limit.
 */
async function repeatOrRefusal<Value>(
  { db, settings, now }: GameTransaction,
  { memberId, key, fingerprint }: Omit<StoredRequest, "answer">,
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
