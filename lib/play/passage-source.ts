import type { Db } from "@/db/connection";
import { storable } from "@/lib/engine/limits";
import { visibleTo, type Reader } from "@/lib/game/audience";
import { ok, type Result } from "@/lib/platform/result";
import { readSource } from "@/lib/timeline/source";
import { BY_SOMEONE_ELSE } from "./histories";

/**
 * A passage's Markdown. One that the reader hasn't been shown is empty, like one that was never
 * written. A public one goes only to its own writer, for the same reason as a history.
 */
export async function readPassageSource(
  db: Db,
  reader: Reader,
  key: string,
): Promise<Result<string>> {
  const entry = await db
    .selectFrom("entries")
    .innerJoin("posts", "posts.id", "entries.postId")
    .select("entries.id")
    .where(visibleTo(reader))
    .where("posts.gameId", "=", reader.gameId)
    .where("posts.passage", "=", storable(key))
    .orderBy("entries.seq", "desc")
    .executeTakeFirst();
  const source = entry && (await readSource(db, reader, entry.id));
  if (!source?.body) return ok("");
  const isOthers = source.audience.includes("table") && source.writerId !== reader.memberId;
  return isOthers ? BY_SOMEONE_ELSE : ok(source.body);
}
