import { sql } from "kysely";
import type { Db } from "@/db/connection";
import { onlyRow } from "@/db/prepared";
import { SITE_BYTES, TEXT, TEXT_ON_DISK } from "@/lib/limits/storage";
import { IS_GUEST } from "@/lib/platform/guest";

/** How many of the largest games and accounts are listed. */
const LISTED = 50;

/** In bytes. Text is counted as it was typed, and `total` as the site's cap counts it. */
export interface Usage {
  text: number;
  pictures: number;
  total: number;
}

/** A game is known by its GM, since even its title is the table's own. */
export interface GameUsage extends Usage {
  id: string;
  ruleset: string;
  /** Null if the GM has left. */
  gm: string | null;
  people: number;
  playedAt: Date;
}

export interface AccountUsage extends Usage {
  email: string;
  games: number;
  isSuspended: boolean;
}

export interface SiteUsage {
  total: number;
  accountCount: number;
  gameCount: number;
  /** The largest first. */
  games: GameUsage[];
  accounts: AccountUsage[];
}

/** The addresses that Vigil makes up, as for a script's practice table, are nobody's. A guest has none. */
const IS_PERSON = sql`email not like '%.invalid' and not ${IS_GUEST}`;

function usageBy(owner: "game_id" | "user_id") {
  return sql`(
    select ${sql.ref(owner)} as id, sum(text) as text, sum(pictures) as pictures from (
      select game_id, user_id, bytes as text, 0 as pictures
      from ${TEXT} join members on members.id = member_id
      union all select game_id, user_id, 0, octet_length(bytes) from pictures) kept
    group by 1) used`;
}

const USAGE = sql`coalesce(text, 0)::bigint as text, coalesce(pictures, 0)::bigint as pictures,
  coalesce(text * ${sql.lit(TEXT_ON_DISK)} + pictures, 0)::bigint as total`;

/** What the site stores, in sizes and counts. It reads none of a game's words. */
export async function readSiteUsage(db: Db): Promise<SiteUsage> {
  const site = await sql<Omit<SiteUsage, "games" | "accounts">>`
    select ${SITE_BYTES} as total,
      (select count(*) from "user" where ${IS_PERSON}) as account_count,
      (select count(*) from games where kind = 'real') as game_count`.execute(db);
  const games = await sql<GameUsage>`
    select games.id, ruleset, played_at, ${USAGE},
      (select email from seats
        join members on seat_id = seats.id and left_at is null join "user" on "user".id = user_id
        where seats.game_id = games.id and role = 'gm') as gm,
      (select count(*) from members where game_id = games.id and left_at is null) as people
    from games left join ${usageBy("game_id")} using (id) where kind = 'real'
    order by total desc, created_at desc limit ${LISTED}`.execute(db);
  const accounts = await sql<AccountUsage>`
    select email, suspended_at is not null as is_suspended, ${USAGE},
      (select count(*) from members join games on games.id = game_id
        where user_id = "user".id and left_at is null and kind = 'real') as games
    from "user" left join ${usageBy("user_id")} using (id) where ${IS_PERSON}
    order by total desc, created_at desc limit ${LISTED}`.execute(db);
  return { ...onlyRow(site.rows), games: games.rows, accounts: accounts.rows };
}
