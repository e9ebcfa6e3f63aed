import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "@/db/connection";

/**
 * Adds posts with these texts, like an existing one or as replies to it, and returns their entries'
 * ids. Hundreds take no longer than one command does.
 */
export async function copies(db: Db, entryId: string, texts: string[], { asReplies = false } = {}) {
  const ids = texts.map(() => randomUUID());
  await sql`
    with model as (select * from entries where id = ${entryId}), game as (
      update games set last_entry = last_entry + ${texts.length}
      where id = (select game_id from model) returning last_entry - ${texts.length} as last
    ), wanted as (
      select * from unnest(${ids}::uuid[], ${texts}::text[]) with ordinality each (new_id, words, nth)
    ), written as (
      insert into posts (id, game_id, member_id, body, html, text, created_at)
      select new_id, game_id, member_id, words, '<p>' || words || '</p>', words, created_at
      from wanted, model
    )
    insert into entries (id, game_id, seq, position, channel, audience, scene_id, thread_id, post_id,
      reply_to, member_id, created_at)
    select new_id, game_id, last + nth, case when ${asReplies} then position else last + nth end,
      channel, audience, scene_id, thread_id, new_id, case when ${asReplies} then model.id end,
      member_id, created_at
    from wanted, model, game`.execute(db);
  return ids;
}
