import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Database } from "@/db/tables";
import { publicReader } from "@/lib/games/audience";
import type { RenderedProse } from "@/lib/prose/render";
import { selectEntries, type EntryRow } from "@/lib/timeline/entries";
import { mayPrint, printProse, type Edition } from "./edition";

export interface StoryRow extends EntryRow {
  position: number;
  source: { body: string; passage: string | null } | null;
  edit: { omitted: boolean; bridge: string; bridgedBy: string | null } | null;
}

/** True of the entries that a book is made from. */
export const IS_TOLD: RawBuilder<boolean> = sql`(entries.channel = 'story' and not entries.taken_back
  and (entries.fact is null or entries.fact ->> 'weight' not in ('scene', 'notice')))`;

/** What the whole table may read of the story, whoever is asking. */
export function selectStory({
  db,
  table,
}: Edition): SelectQueryBuilder<Database, "entries", StoryRow> {
  return selectEntries(db, publicReader(table.game.id))
    .where(IS_TOLD)
    .select("entries.position")
    .select(
      sql<StoryRow["source"]>`(
        select json_build_object('body', body, 'passage', passage)
        from posts where posts.id = entries.post_id)`.as("source"),
    )
    .select(
      sql<StoryRow["edit"]>`(
        select json_build_object('omitted', omitted, 'bridge', bridge, 'bridgedBy', bridged_by)
        from book_edits where game_id = entries.game_id and subject = entries.id)`.as("edit"),
    );
}

/** A row's post as this edition prints it; `null` if it is removed, withheld or all aside. */
export function printPost(edition: Edition, { post, source }: StoryRow): RenderedProse | null {
  // A retracted or hidden post comes with its HTML emptied, whatever its source still holds.
  if (!post?.html || !source || !mayPrint(edition, post.writer.id)) return null;
  const printed = printProse(edition, source.body);
  return printed.html === "" ? null : printed;
}
