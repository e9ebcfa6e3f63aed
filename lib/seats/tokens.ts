import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { prepared } from "@/db/prepared";
import { label } from "@/lib/engine/limits";
import { readerFor, type Reader } from "@/lib/game/audience";
import type { Caller } from "@/lib/game/loaded-game";
import { findReader, NO_SEAT } from "@/lib/game/membership";
import { isId } from "@/lib/platform/ids";
import { DONE, ok, parse, refuse, type Result } from "@/lib/platform/result";
import { digest, idFor, newToken } from "@/lib/platform/secrets";
import type { Services } from "@/lib/platform/services";

const MAX_SEAT_TOKENS = 10;

export interface SeatToken {
  id: string;
  name: string;
  createdAt: Date;
}

export interface Bearer {
  caller: Caller;
  reader: Reader;
}

const selectBearer = prepared((db, token: { digest: string }) =>
  db
    .selectFrom("seatTokens")
    .innerJoin("members", "members.id", "seatTokens.memberId")
    .innerJoin("seats", "seats.id", "members.seatId")
    .innerJoin("User", "User.id", "seatTokens.userId")
    .select(["seats.id", "seats.gameId", "seats.role", "seatTokens.memberId", "seatTokens.userId"])
    .where("seatTokens.digest", "=", token.digest)
    .where("User.suspendedAt", "is", null)
    .where("members.leftAt", "is", null),
);

/** Finds the seat that a token acts for, in one query. */
export async function findBearer(db: Db, token: string): Promise<Bearer | null> {
  const [row] = await selectBearer(db, { digest: digest(token) });
  if (!row) return null;
  return {
    caller: { gameId: row.gameId, seatId: row.id, userId: row.userId },
    reader: readerFor({ ...row, member: { id: row.memberId } }),
  };
}

/**
 * The caller must check permission and limits. The prefix lets a person or a secret scanner
 * recognise a leaked token.
 */
export async function addSeatToken(
  { db, now }: Services,
  details: { memberId: string; userId: string; name: string },
  id: string = randomUUID(),
): Promise<{ id: string; token: string }> {
  const token = `vigil_${newToken()}`;
  await db
    .insertInto("seatTokens")
    .values({ id, digest: digest(token), ...details, createdAt: now() })
    .execute();
  return { id, token };
}

/**
 * Not a `command`. A command's answer is stored, which would store the token, and commands are open
 * to the API, where one token could make more.
 */
export async function createSeatToken(
  services: Services,
  caller: Caller,
  request: { name: unknown; key?: string },
): Promise<Result<{ id: string; token: string }>> {
  const input = parse(z.object({ name: label }), request);
  if (!input.ok) return input;
  const memberId = (await findReader(services.db, caller))?.memberId;
  if (!memberId) return NO_SEAT;
  return services.db.transaction().execute(async (db) => {
    // Leaving takes the same lock, so a token can't be added after the seat's tokens were deleted.
    const member = db.selectFrom("members").select("id").where("id", "=", memberId);
    if (!(await member.where("leftAt", "is", null).forNoKeyUpdate().executeTakeFirst())) {
      return NO_SEAT;
    }
    // Nobody saw the token of a lost answer, and it can't be shown again, so a retry replaces it.
    const id = idFor(request.key, [memberId, input.value.name]);
    await db.deleteFrom("seatTokens").where("id", "=", id).execute();
    if ((await listSeatTokens(db, memberId)).length >= MAX_SEAT_TOKENS) {
      return refuse("refused", `A seat can have ${MAX_SEAT_TOKENS} tokens. Revoke one first.`);
    }
    const details = { memberId, userId: caller.userId, name: input.value.name };
    return ok(await addSeatToken({ ...services, db }, details, id));
  });
}

export function listSeatTokens(db: Db, memberId: string): Promise<SeatToken[]> {
  return db
    .selectFrom("seatTokens")
    .select(["id", "name", "createdAt"])
    .where("memberId", "=", memberId)
    .orderBy("createdAt")
    .execute();
}

/** Succeeds without doing anything if the token is already gone, or is someone else's. */
export async function revokeSeatToken(db: Db, caller: Caller, id: unknown): Promise<Result> {
  const memberId = (await findReader(db, caller))?.memberId;
  if (!memberId) return NO_SEAT;
  if (!isId(id)) return refuse("invalid", "That is not the id of a token.");
  await db.deleteFrom("seatTokens").where("memberId", "=", memberId).where("id", "=", id).execute();
  return DONE;
}
