import { sql, type RawBuilder } from "kysely";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import { refuse, type Refused, type Result } from "@/lib/platform/result";
import type { Settings } from "@/lib/platform/settings";
import { after, DAY } from "@/lib/platform/time";
import { isSiteFull, MB, siteIsFull, TEXT } from "./storage";

export type TextLimit = "account" | "day" | "site";

/** The values that `textLimitReached` binds. */
export interface TextAllowance extends Pick<Settings, "textMb" | "textMbPerDay" | "storageMb"> {
  userId: string;
  dayAgo: Date;
}

export function textAllowance(settings: Settings, userId: string, now: Date): TextAllowance {
  const { textMb, textMbPerDay, storageMb } = settings;
  return { textMb, textMbPerDay, storageMb, userId, dayAgo: after(now, -DAY) };
}

/**
 * The limit that stops an account from storing more text, if one does. It is a column for a query
 * that every command makes anyway. Posts are added up only for an account with a day's worth in all.
 */
export function textLimitReached(given: TextAllowance): RawBuilder<TextLimit | null> {
  const theirs = sql`member_id = any (array(select id from members where user_id = ${given.userId}))`;
  const inBytes = (mb: number): RawBuilder<number> => sql`${mb}::numeric * ${sql.lit(MB)}`;
  const today = sql`(select coalesce(sum(octet_length(body)), 0) from posts
    where ${theirs} and created_at > ${given.dayAgo})`;
  return sql`(
    select case
      when total >= ${inBytes(given.textMb)} then 'account'
      when ${isSiteFull(given.storageMb)} then 'site'
      when total < ${inBytes(given.textMbPerDay)} then null
      when ${today} >= ${inBytes(given.textMbPerDay)} then 'day' end
    from (select coalesce(sum(bytes), 0) as total from ${TEXT} where ${theirs}) kept)`;
}

/** For a script, which is played whole or not at all, so that no limit may stop it half-way. */
export function withoutWriteLimits(settings: Settings): Settings {
  return {
    ...settings,
    writesPerMinute: Infinity,
    textMb: 1e9,
    textMbPerDay: 1e9,
    storageMb: null,
  };
}

export function textRefusal(limit: TextLimit, settings: Settings): Refused {
  switch (limit) {
    case "account":
      return refuse(
        "too-large",
        `An account can keep ${settings.textMb} MB of text, so this wasn't added. Retract some posts to make room, or ask whoever runs this site for more.`,
      );
    case "day": {
      const says = `An account can post ${settings.textMbPerDay} MB of text in a day, so this wasn't added. Send it again tomorrow.`;
      return { ...refuse("rate-limited", says), retryAfterSeconds: 3600 };
    }
    case "site":
      return siteIsFull(settings.storageMb, "take more text");
  }
}

/**
 * Does `work` in a locked game, and answers `refusal` if it left the account with more text there.
 * The caller then rolls back. So a move without words, or an edit that shortens, still goes through.
 */
export async function unlessTextGrows<Value>(
  trx: Db,
  { userId, gameId }: { userId: string; gameId: string },
  refusal: Refused,
  work: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const bytes = sql<number>`(
    select coalesce(sum(bytes), 0)::bigint from ${TEXT} join members on members.id = member_id
    where user_id = ${userId} and game_id = ${gameId})`;
  const before = await selectValue(trx, bytes);
  const result = await work();
  return result.ok && (await selectValue(trx, bytes)) > before ? refusal : result;
}
