import { sql, type SelectQueryBuilder } from "kysely";
import { z } from "zod";
import type { Db } from "@/db/connection";
import type { Database } from "@/db/tables";
import { storable } from "@/lib/engine/limits";
import type { Caller } from "@/lib/game/loaded-game";
import { isId } from "@/lib/platform/ids";
import { refuse, type Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import type { Command } from "@/lib/transaction/command";
import { inTransaction, NOT_SEATED } from "@/lib/transaction/transact";
import {
  footKeys,
  MOST_REMEMBERED,
  sharesId,
  sumOf,
  wordsAfter,
  type Intent,
  type Outgoing,
  type Sent,
} from "./draft-record";

export const draftKey = z.string().min(1).max(300).overwrite(storable);
export const draftIds = z.array(z.string().regex(/^[\w-]{1,60}$/)).max(MOST_REMEMBERED);
export const sentSchema = z.object({
  ids: draftIds.min(1),
  sums: z.array(z.int()).min(1).max(100),
  length: z.int().min(0),
  to: z.int(),
  version: z.string().max(40).optional(),
});

/** How many of a person's sent drafts are remembered in a game. No device lags further behind. */
const MOST_SENT = 2000;

/** The drafts whose words a command carries. */
export const outgoingDrafts = z.array(sentSchema.extend({ key: draftKey })).max(100);

export const ALREADY_SENT = refuse("conflict", "This was already sent, so it wasn't sent again.");

export const NOW_A_WHISPER = refuse(
  "conflict",
  "You made this a whisper on another device, so it wasn't posted for everyone.",
);

/**
 * Holds a person's drafts until the transaction ends. Without it, a save that set out just before
 * the post could put the draft back just after it.
 */
export async function lockDrafts(trx: Db, userId: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${`drafts:${userId}`}))`.execute(trx);
}

export function sentDraftsOf(
  db: Db,
  { userId, gameId }: Caller,
): SelectQueryBuilder<Database, "sentDrafts", { sent: Sent }> {
  return db
    .selectFrom("sentDrafts")
    .select(sql<Sent>`sent`.as("sent"))
    .where("userId", "=", userId)
    .where("gameId", "=", gameId);
}

/** `isRepeat` says that the request had been answered before, and so did nothing this time. */
export type Answer<Value = unknown> = Result<Value> & { isRepeat?: boolean };

/**
 * Runs a command, and in the same transaction clears the drafts that it carries. A draft goes once,
 * whatever else has changed in the request since.
 */
export async function sendWithDrafts<Input, Value>(
  services: Services,
  caller: Caller,
  command: Command<Input, Value>,
  request: Input & { key: string },
  drafts: Outgoing[] = [],
): Promise<Answer<Value>> {
  let isRepeat = true;
  const run = (db: Db): Promise<Result<Value>> =>
    command({ ...services, db }, caller, request, () => void (isRepeat = false));

  async function runOnce(trx: Db): Promise<Result<Value>> {
    if (!isId(caller.gameId)) return NOT_SEATED;
    await lockDrafts(trx, caller.userId);
    const ids = drafts.flatMap((draft) => draft.ids);
    const earlier = await sentDraftsOf(trx, caller).where("id", "in", ids).executeTakeFirst();
    const result = await run(trx);
    if (result.ok && isRepeat) return result;
    // The refusal rolls the command back.
    if (earlier) return ALREADY_SENT;
    if (await isNowWhisper(trx, caller, drafts)) return NOW_A_WHISPER;
    if (result.ok) await clearSent(trx, caller, drafts, entryOf(result.value), services.now());
    return result;
  }

  const result = await (drafts.length > 0 ? inTransaction(services.db, runOnce) : run(services.db));
  return result.ok && isRepeat ? { ...result, isRepeat } : result;
}

/** Whether a draft that is being posted aloud is stored as a whisper, which the sender hasn't seen. */
async function isNowWhisper(trx: Db, caller: Caller, drafts: Outgoing[]): Promise<boolean> {
  const keys = footKeys(caller.seatId);
  const aloud = drafts.find(({ key }) => key === keys.aloud);
  if (!aloud) return false;
  const whisper = await trx
    .selectFrom("drafts")
    .select(sql<Intent>`intent`.as("intent"))
    .where("userId", "=", caller.userId)
    .where("gameId", "=", caller.gameId)
    .where("key", "=", keys.whisper)
    .executeTakeFirst();
  return whisper !== undefined && sharesId(aloud, whisper.intent);
}

function entryOf(answer: unknown): string | undefined {
  return z.object({ entryId: z.string() }).safeParse(answer).data?.entryId;
}

/** Empties the drafts' rows. A row with words that the sender never saw is kept, marked as sent. */
async function clearSent(
  trx: Db,
  { userId, gameId }: Caller,
  drafts: Outgoing[],
  entryId: string | undefined,
  now: Date,
): Promise<void> {
  const sentOf = ({ key: _, ...sent }: Outgoing): Sent => ({ ...sent, entryId });
  const records = drafts.flatMap((draft) => {
    const sent = JSON.stringify(sentOf(draft));
    return draft.ids.map((id) => ({ userId, gameId, id, key: draft.key, sent, sentAt: now }));
  });
  const theirs = sql<boolean>`user_id = ${userId} and game_id = ${gameId}`;
  const rows = await trx
    .with("recorded", (db) =>
      db
        .insertInto("sentDrafts")
        .values(records)
        .onConflict((conflict) => conflict.doNothing()),
    )
    .with("forgotten", (db) =>
      db
        .deleteFrom("sentDrafts")
        .where(theirs)
        .where(
          "id",
          "in",
          db
            .selectFrom("sentDrafts")
            .select("id")
            .where(theirs)
            .orderBy("sentAt", "desc")
            .offset(MOST_SENT),
        ),
    )
    .selectFrom("drafts")
    .select(["key", "body", sql<Intent>`intent`.as("intent")])
    .where("userId", "=", userId)
    .where("gameId", "=", gameId)
    .where(sql<boolean>`(body <> '' or intent <> '{}')`)
    .execute();

  for (const { key, body, intent } of rows) {
    const draft = drafts.find((it) => it.key === key) ?? drafts.find((it) => sharesId(it, intent));
    if (!draft) continue;
    // Under another key it is a version that was set aside, which only the same words make needless.
    const known = draft.key === key ? draft.sums : draft.sums.slice(0, 1);
    const isKnown = known.includes(sumOf({ body, ...intent }));
    const isSameDraft = intent.ids ? sharesId(draft, intent) : wordsAfter(body, draft) !== null;
    if (!isKnown && !isSameDraft) continue;
    await trx
      .updateTable("drafts")
      .set({
        body: isKnown ? "" : body,
        intent: JSON.stringify(isKnown ? {} : { ids: draft.ids, ...intent, sent: sentOf(draft) }),
        savedAt: sql`greatest(${now}, saved_at + interval '1 millisecond')`,
      })
      .where("userId", "=", userId)
      .where("gameId", "=", gameId)
      .where("key", "=", key)
      .execute();
  }
}
