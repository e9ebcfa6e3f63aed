import { z } from "zod";
import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";
import { findReader } from "@/lib/games/membership";
import type { Caller } from "@/lib/games/table";
import { DONE, parse, refuse, type Result } from "@/lib/result";

/** Well over a post's limit, since a draft that is too long to post must still be kept. */
const MAX_DRAFT = 200_000;
const MAX_DRAFTS = 50;

export interface Draft {
  body: string;
  /** Milliseconds since 1970, so that a browser can tell which copy is newer. */
  savedAt: number;
}

const draft = z.object({
  key: z.string().min(1).max(300).overwrite(storable),
  body: z.string().max(MAX_DRAFT, "is too long to keep on the server").overwrite(storable),
});

/**
 * Keeps a person's unsent text for their other devices. An emptied draft stays as a marker, so
 * that those devices drop their own copy of what has since been posted.
 */
export async function saveDraft(
  db: Db,
  caller: Caller,
  request: unknown,
  now: Date,
): Promise<Result> {
  const input = parse(draft, request);
  if (!input.ok) return input;
  if (!(await findReader(db, caller))) return refuse("not-found", "You have no seat in this game.");
  const { userId, gameId } = caller;
  const text = { body: input.value.body, savedAt: now };
  await db
    .insertInto("drafts")
    .values({ userId, gameId, key: input.value.key, ...text })
    .onConflict((conflict) => conflict.columns(["userId", "gameId", "key"]).doUpdateSet(text))
    .execute();
  return DONE;
}

/** A person's most recent drafts in a game, by key. */
export async function readDrafts(
  db: Db,
  userId: string,
  gameId: string,
): Promise<Record<string, Draft>> {
  const rows = await db
    .selectFrom("drafts")
    .select(["key", "body", "savedAt"])
    .where("userId", "=", userId)
    .where("gameId", "=", gameId)
    .orderBy((eb) => eb("body", "=", ""))
    .orderBy("savedAt", "desc")
    .limit(MAX_DRAFTS)
    .execute();
  return Object.fromEntries(
    rows.map(({ key, body, savedAt }) => [key, { body, savedAt: savedAt.getTime() }]),
  );
}
