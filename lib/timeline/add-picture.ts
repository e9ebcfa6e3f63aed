import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { withinLimit } from "@/lib/auth/rate-limit";
import { findReader } from "@/lib/games/membership";
import type { Caller } from "@/lib/games/table";
import type { World } from "@/lib/games/world";
import { ok, refuse, type Result } from "@/lib/result";
import { encodePicture } from "./encode-picture";
import {
  MAX_ACCOUNT_BYTES,
  MAX_PICTURE_BYTES,
  TOO_MANY_BYTES,
  type PictureUse,
} from "./picture-limits";

/** Long enough for a draft that was written offline to have reached the server. */
const UNUSED_FOR_MS = 7 * 24 * 3_600_000;

const NO_ROOM = refuse(
  "too-large",
  `An account can keep ${MAX_ACCOUNT_BYTES / 1e6} MB of pictures. Take some out of your posts to make room.`,
);

/** Keeps an uploaded picture, which only its uploader can see until it is posted. */
export async function addPicture(
  { db, settings, now }: World,
  caller: Caller,
  upload: ReadableStream<Uint8Array> | null,
  use: PictureUse,
): Promise<Result<{ id: string }>> {
  const { gameId, seatId, userId } = caller;
  if (!(await findReader(db, caller))) return refuse("not-found", "You have no seat in this game.");
  const limit = { key: `pictures:${seatId}`, most: settings.writesPerMinute, seconds: 60 };
  if (!(await withinLimit(db, limit, now()))) {
    return refuse("rate-limited", `A seat can add ${limit.most} pictures a minute. Wait a moment.`);
  }
  await forgetUnused(db, userId, now());
  const room = MAX_ACCOUNT_BYTES - (await bytesKept(db, userId));
  if (room <= 0) return NO_ROOM;
  const bytes = await readUpTo(MAX_PICTURE_BYTES, upload);
  if (!bytes) return refuse("too-large", TOO_MANY_BYTES);

  const picture = await encodePicture(bytes, use);
  if (!picture.ok) return picture;
  if (picture.value.bytes.length > room) return NO_ROOM;
  const id = randomUUID();
  await db
    .insertInto("pictures")
    .values({ id, gameId, userId, ...picture.value, createdAt: now() })
    .execute();
  return ok({ id });
}

/** Stops as soon as there is too much, whatever length the request declared. */
async function readUpTo(
  most: number,
  stream: ReadableStream<Uint8Array> | null,
): Promise<Buffer | null> {
  const reader = stream?.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    length += next.value.length;
    if (length > most) return null;
    chunks.push(next.value);
  }
  return Buffer.concat(chunks);
}

async function bytesKept(db: Db, userId: string): Promise<number> {
  const { total } = await db
    .selectFrom("pictures")
    .select(sql<number>`coalesce(sum(octet_length(bytes)), 0)::int`.as("total"))
    .where("userId", "=", userId)
    .executeTakeFirstOrThrow();
  return total;
}

async function forgetUnused(db: Db, userId: string, now: Date): Promise<void> {
  await db
    .deleteFrom("pictures")
    .where("userId", "=", userId)
    .where("createdAt", "<", new Date(now.getTime() - UNUSED_FOR_MS))
    .where(
      sql<boolean>`not exists (select from posts where posts.pictures @> array[pictures.id])
        and not exists (
          select from characters where game_id = pictures.game_id and portrait = pictures.id)
        and not exists (
          select from drafts where user_id = pictures.user_id and game_id = pictures.game_id
            and strpos(body, pictures.id::text) > 0)`,
    )
    .execute();
}
