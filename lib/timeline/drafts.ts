import { sql, type RawBuilder } from "kysely";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { storable } from "@/lib/engine/limits";
import type { Caller } from "@/lib/game/loaded-game";
import { findReader, NO_SEAT } from "@/lib/game/membership";
import { ok, parse, refuse, type Result } from "@/lib/platform/result";

/** Well over a post's limit, since a draft that is too long to post must still be kept. */
const MAX_DRAFT = 200_000;
const MAX_DRAFTS = 200;
/** The limit on one person's drafts in one game, all of which are sent with every page. */
const MAX_DRAFT_BYTES = 1_000_000;

/** A draft's time serves as its version, so it must go up even if two servers' clocks disagree. */
export const NEXT_VERSION = sql<Date>`greatest(excluded.saved_at, drafts.saved_at + interval '1 millisecond')`;

export interface Draft {
  body: string;
  /** Milliseconds since 1970, so that a browser can tell which copy is newer. */
  savedAt: number;
}

const draft = z.object({
  key: z.string().min(1).max(300).overwrite(storable),
  body: z
    .string()
    .max(MAX_DRAFT, `can be kept on the server up to ${MAX_DRAFT.toLocaleString("en")} characters`)
    .overwrite(storable),
  /**
   * The `savedAt` of the version that was edited. Without it, the save overwrites whatever is
   * stored.
   */
  base: z.int().min(0).max(8e15).optional(),
});

export interface Saved extends Draft {
  /**
   * False if another version was saved after `base`. `body` is then that version, which was kept.
   */
  isSaved: boolean;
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
  const { userId, gameId } = caller;
  const { key, body, base } = input.value;
  const theirs = db.selectFrom("drafts").where("userId", "=", userId).where("gameId", "=", gameId);
  if (body !== "") {
    const others = await theirs
      .select([
        sql<number>`count(*)::int`.as("count"),
        sql<number>`coalesce(sum(octet_length(body)), 0)::int`.as("bytes"),
      ])
      .where("key", "!=", key)
      .where("body", "!=", "")
      .executeTakeFirstOrThrow();
    if (others.count >= MAX_DRAFTS) {
      return refuse("refused", `The server keeps ${MAX_DRAFTS} of your drafts in a game.`);
    }
    if (others.bytes + Buffer.byteLength(body) > MAX_DRAFT_BYTES) {
      const most = MAX_DRAFT_BYTES / 1e6;
      return refuse("too-large", `The server keeps ${most} MB of your drafts in a game.`);
    }
  }

  const losesNothing =
    base === undefined
      ? sql<boolean>`true`
      : sql<boolean>`(drafts.saved_at <= ${new Date(base)} or drafts.body in ('', excluded.body))`;
  const saved = await db
    .insertInto("drafts")
    .values({ userId, gameId, key, body, savedAt: now })
    .onConflict((conflict) =>
      conflict
        .columns(["userId", "gameId", "key"])
        .doUpdateSet({ body, savedAt: NEXT_VERSION })
        .where(losesNothing),
    )
    .returning(["body", "savedAt"])
    .executeTakeFirst();
  const standing =
    saved ??
    (await theirs.select(["body", "savedAt"]).where("key", "=", key).executeTakeFirstOrThrow());
  return ok({ isSaved: Boolean(saved), body: standing.body, savedAt: standing.savedAt.getTime() });
}

/** A person's most recent drafts in a game, by key. */
export function draftsOf(userId: string | null, gameId: string): RawBuilder<Record<string, Draft>> {
  return sql`(
    select coalesce(json_object_agg(key, json_build_object(
      'body', body, 'savedAt', floor(extract(epoch from saved_at) * 1000))), '{}')
    from (
      select key, body, saved_at from drafts where user_id = ${userId} and game_id = ${gameId}
      order by body = '', saved_at desc limit ${sql.lit(MAX_DRAFTS)}
    ) latest)`;
}

export function readDrafts(db: Db, userId: string, gameId: string): Promise<Record<string, Draft>> {
  return selectValue(db, draftsOf(userId, gameId));
}
