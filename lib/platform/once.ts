import { withinLimit } from "./rate-limit";
import { DONE, type Result } from "./result";
import { digest } from "./secrets";
import type { Services } from "./services";

/** Long enough for a retry. Someone who asks again later wants another mail. */
const REMEMBERED_SECONDS = 600;

/**
 * Skips `work` if a request with this key and content has just succeeded. It is for a form outside
 * any game, where there is no `command` to remember the key. With no key, the work is always done.
 */
export async function once(
  { db, now }: Services,
  request: { key: unknown; content: unknown },
  work: () => Promise<Result>,
): Promise<Result> {
  if (!request.key) return work();
  const key = `once:${digest(JSON.stringify(request))}`;
  const earlier = await db
    .selectFrom("rateLimits")
    .select("key")
    .where("key", "=", key)
    .where("resetsAt", ">", now())
    .executeTakeFirst();
  if (earlier) return DONE;
  const result = await work();
  // Recorded afterwards, so that a crash in between repeats the work rather than losing it.
  if (result.ok) await withinLimit(db, { key, most: 1, seconds: REMEMBERED_SECONDS }, now());
  return result;
}
