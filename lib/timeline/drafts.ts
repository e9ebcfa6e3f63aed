import { sql, type RawBuilder } from "kysely";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { MAX_PLAYERS, storable } from "@/lib/engine/limits";
import type { Caller } from "@/lib/game/loaded-game";
import { findReader, NO_SEAT } from "@/lib/game/membership";
import { GUEST_TEXT_MB, IS_GUEST } from "@/lib/platform/guest";
import { ok, parse, refuse, type Result } from "@/lib/platform/result";
import { inTransaction } from "@/lib/transaction/transact";
import {
  isBlank,
  MAX_MARK,
  MOST_REMEMBERED,
  sumOf,
  type Draft,
  type Intent,
  type Sent,
} from "./draft-record";
import { draftIds, draftKey, lockDrafts, sentDraftsOf, sentSchema } from "./sent-drafts";

/** Well over a post's limit, since a draft that is too long to post must still be kept. */
const MAX_DRAFT = 200_000;
const MAX_DRAFTS = 200;
/** The limit on one person's drafts in one game, all of which are sent with every page. */
export const MAX_DRAFT_BYTES = 1_000_000;
/** The limit in all their games together, since anyone can go on starting and leaving games. */
const MAX_ACCOUNT_DRAFT_MB = 20;

/** A draft's time serves as its version, so it must go up even if two servers' clocks disagree. */
export const NEXT_VERSION = sql<Date>`greatest(excluded.saved_at, drafts.saved_at + interval '1 millisecond')`;

const name = z.string().max(120).overwrite(storable);
const seats = z.array(name).max(MAX_PLAYERS + 1);
const picture = z.object({
  upload: name,
  id: z.guid().optional(),
  description: z.string().max(500).overwrite(storable),
});
const aim = z.object({
  scene: name,
  quoted: name,
  voice: name,
  listeners: seats,
  spotlight: seats,
  isPublic: z.boolean(),
  was: z.string().max(40),
  marks: z.array(z.string().max(MAX_MARK).overwrite(storable)).max(40),
  cites: z.array(name).max(40),
  picture,
});
const intent = z.object({
  ids: draftIds,
  includes: z.array(z.int()).max(MOST_REMEMBERED),
  aim: aim.partial(),
  sent: sentSchema.extend({ entryId: z.guid().optional() }),
});

const draft = z.object({
  key: draftKey,
  body: z
    .string()
    .max(MAX_DRAFT, `can be kept on the server up to ${MAX_DRAFT.toLocaleString("en")} characters`)
    .overwrite(storable),
  /**
   * The `savedAt` of the version that was edited. Without it, the save overwrites whatever is
   * stored.
   */
  base: z.int().min(0).max(8e15).optional(),
  /** A tab that still runs the first release sends none. */
  intent: intent.partial().optional(),
});

type Save = z.output<typeof draft>;

export interface Saved extends Draft {
  /**
   * False if another version was saved after `base`, or if the draft has been sent. The rest is then
   * the stored version, which was kept.
   */
  isSaved: boolean;
  /** Set if the draft that was to be saved has been sent. */
  wasSent?: Sent;
}

/**
 * Stores a person's unsent text for their other devices. An emptied draft keeps its row, so that
 * those devices learn to drop their copy.
 */
export async function saveDraft(
  db: Db,
  caller: Caller,
  request: unknown,
  now: Date,
): Promise<Result<Saved>> {
  const input = parse(draft, request);
  if (!input.ok) return input;
  if (!(await findReader(db, caller))) return NO_SEAT;
  return inTransaction(db, async (trx) => {
    await lockDrafts(trx, caller.userId);
    return saveLocked(trx, caller, input.value, now);
  });
}

async function saveLocked(trx: Db, caller: Caller, save: Save, now: Date): Promise<Result<Saved>> {
  const { userId, gameId } = caller;
  const { key, body, base = Infinity } = save;
  const before = await readBeforeSaving(trx, caller, save);
  const { row, wasSent, count, bytes, elsewhere } = before;
  const { savedAt = 0, body: old = "", ...oldIntent } = row ?? {};
  const stored: Draft = { ...oldIntent, body: old, savedAt };
  if (wasSent && !save.intent?.sent) {
    // The first release would answer a refusal by saving again. This way it drops its copy at its
    // next refresh.
    if (!save.intent) return ok({ isSaved: true, body, savedAt: save.base ?? 0 });
    return ok({ ...stored, isSaved: false, wasSent });
  }

  const hasIntent = Object.keys(save.intent ?? {}).length > 0;
  const losesNothing = savedAt <= base || isBlank(stored) || (!hasIntent && old === body);
  if (!losesNothing) return ok({ ...stored, isSaved: false });
  // Words that come alone, as the first release saves them, stay aimed where they were.
  const kept: Intent = hasIntent || body === "" ? (save.intent ?? {}) : oldIntent;
  const json = JSON.stringify(kept);
  const isEmptied = isBlank({ ...kept, body });
  if (body !== "" || hasIntent) {
    const size = Buffer.byteLength(hasIntent ? body + json : body);
    if (count >= MAX_DRAFTS && !isEmptied) {
      return refuse("refused", `The server keeps ${MAX_DRAFTS} of your drafts in a game.`);
    }
    if (bytes + size > MAX_DRAFT_BYTES) {
      const most = MAX_DRAFT_BYTES / 1e6;
      return refuse("too-large", `The server keeps ${most} MB of your drafts in a game.`);
    }
    const mbInAll = before.isGuest ? GUEST_TEXT_MB : MAX_ACCOUNT_DRAFT_MB;
    if (elsewhere + bytes + size > mbInAll * 1e6) {
      return refuse("too-large", `The server keeps ${mbInAll} MB of your drafts in all.`);
    }
  }

  const saved = await trx
    .insertInto("drafts")
    .values({ userId, gameId, key, body, intent: json, savedAt: now })
    .onConflict((conflict) =>
      conflict
        .columns(["userId", "gameId", "key"])
        .doUpdateSet({ body, intent: json, savedAt: NEXT_VERSION })
        // A reply by mail doesn't take the lock, and may have changed the row since it was read.
        .where(VERSION_OF_ROW, "<=", savedAt),
    )
    .returning("savedAt")
    .executeTakeFirst();
  if (!saved) return saveLocked(trx, caller, save, now);
  // Only a new row adds to their number, now or when it is sent.
  if (!row) await forgetOldBlanks(trx, caller, key);
  return ok({ ...kept, isSaved: true, body, savedAt: saved.savedAt.getTime() });
}

const IS_BLANK = sql<boolean>`(body = '' and intent #> '{aim,picture}' is null)`;

/** No device is told of more than the latest `MAX_DRAFTS` emptied drafts, so the rest can go. */
async function forgetOldBlanks(trx: Db, { userId, gameId }: Caller, saved: string): Promise<void> {
  const theirs = sql<boolean>`user_id = ${userId} and game_id = ${gameId} and ${IS_BLANK}`;
  const old = trx
    .selectFrom("drafts")
    .select("key")
    .where(theirs)
    .orderBy(sql`key = ${saved}`, "desc")
    .orderBy("savedAt", "desc")
    .offset(MAX_DRAFTS);
  await trx.deleteFrom("drafts").where(theirs).where("key", "in", old).execute();
}

const VERSION_OF_ROW = sql<number>`floor(extract(epoch from drafts.saved_at) * 1000)`;
const BYTES = sql<number>`coalesce(sum(octet_length(body) + octet_length(intent::text) - 2), 0)::int`;
const AS_DRAFT = sql<Draft>`intent || jsonb_build_object('body', body, 'savedAt', ${VERSION_OF_ROW})`;

/** The stored version, whether the draft has been sent, and how much the person's others hold. */
function readBeforeSaving(trx: Db, caller: Caller, { key, body, base, intent }: Save) {
  const theirs = trx
    .selectFrom("drafts")
    .where("userId", "=", caller.userId)
    .where("gameId", "=", caller.gameId);
  // A draft from the first release has no id, and is known by its words.
  const isThisDraft = intent?.ids
    ? sql<boolean>`id = any (${intent.ids}::text[])`
    : sql<boolean>`${body !== "" && base !== undefined} and key = ${key}
        and sent_at >= ${new Date(base ?? 0)} and sent -> 'sums' @> to_jsonb(${sumOf({ body })}::int)`;
  return theirs
    .select([
      sql<number>`(count(*) filter (where not ${IS_BLANK}))::int`.as("count"),
      BYTES.as("bytes"),
      sql<number>`(select ${BYTES} from drafts
        where user_id = ${caller.userId} and game_id <> ${caller.gameId})`.as("elsewhere"),
      sql<boolean>`exists (select from "user" where id = ${caller.userId} and ${IS_GUEST})`.as(
        "isGuest",
      ),
      theirs.select(AS_DRAFT.as("draft")).where("key", "=", key).as("row"),
      sentDraftsOf(trx, caller).where(isThisDraft).limit(1).as("wasSent"),
    ])
    .where("key", "!=", key)
    .where(sql<boolean>`(body <> '' or intent <> '{}')`)
    .executeTakeFirstOrThrow();
}

/** A person's most recent drafts in a game, by key. */
export function draftsOf(userId: string | null, gameId: string): RawBuilder<Record<string, Draft>> {
  return sql`(
    select coalesce(json_object_agg(key, ${AS_DRAFT}), '{}')
    from (
      select key, body, intent, saved_at from drafts
      where user_id = ${userId} and game_id = ${gameId}
      order by body = '', saved_at desc limit ${sql.lit(MAX_DRAFTS)}
    ) drafts)`;
}

export function readDrafts(db: Db, userId: string, gameId: string): Promise<Record<string, Draft>> {
  return selectValue(db, draftsOf(userId, gameId));
}
