import { onlyRow, prepared } from "@/db/prepared";
import type { Caller } from "@/lib/game/loaded-game";
import {
  textAllowance,
  textLimitReached,
  type TextAllowance,
  type TextLimit,
} from "@/lib/limits/text";
import { ok, refuse, type Result } from "@/lib/platform/result";
import type { GameTransaction } from "./game-transaction";
import type { StoredRequest } from "./store";

type Request = Omit<StoredRequest, "answer">;

/** What has to be known about a request's sender before it runs. */
interface Standing {
  /** Of an earlier request with the same key. */
  fingerprint: string | null;
  answer: unknown;
  /** How often the seat has written in the last minute. */
  recent: number | null;
  textLimit: TextLimit | null;
}

const selectStanding = prepared(
  (db, given: TextAllowance & { memberId: string; key: string; since: Date }) => {
    const mine = db.selectFrom("requests").where("memberId", "=", given.memberId);
    const earlier = mine.where("key", "=", given.key);
    return db.selectNoFrom([
      earlier.select("fingerprint").as("fingerprint"),
      earlier.select("answer").as("answer"),
      mine
        .where("createdAt", ">", given.since)
        .select((eb) => eb.fn.countAll<number>().as("count"))
        .as("recent"),
      textLimitReached(given).as("textLimit"),
    ]);
  },
  { storageMb: "bigint", dayAgo: "timestamptz" },
);

export async function readStanding(
  { db, settings, now }: GameTransaction,
  { userId }: Caller,
  { memberId, key }: Request,
): Promise<Standing> {
  const since = new Date(now.getTime() - 60_000);
  const allowance = textAllowance(settings, userId, now);
  return onlyRow(await selectStanding(db, { ...allowance, memberId, key, since }));
}

/**
 * The stored answer to a repeated request, or a refusal if the key was reused or the seat is over
 * its rate limit.
 */
export function repeatOrRefusal<Value>(
  { settings }: GameTransaction,
  { fingerprint }: Request,
  found: Standing,
): Result<Value> | null {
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
