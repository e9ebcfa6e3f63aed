import { sql, type RawBuilder } from "kysely";
import type { Edition } from "./edition";
import { sectionOf, type Section } from "./outline";
import { printPost, selectStory, type StoryRow } from "./rows";

// How a character's story ended: their last scene, and their last words.

export const CHARACTER = sql<string>`entries.fact ->> 'character'`;
export const IS_STORY_FACT = sql<boolean>`entries.fact ->> 'weight' <> 'mechanic'`;

export interface LastScene {
  title: string | null;
  entryId: string;
  html: string;
}

/** The scene of the last story fact about a character, with the post that told of it. */
export async function readLastScene(
  edition: Edition,
  outline: Section[],
  character: string,
  /** The entry of their last words, which has a place of its own. */
  lastWords: string | undefined,
): Promise<LastScene | null> {
  const backwards = selectStory(edition)
    .orderBy("entries.position", "desc")
    .orderBy("entries.seq", "desc");
  const end = await backwards
    .where(CHARACTER, "=", character)
    .where(IS_STORY_FACT)
    .limit(1)
    .executeTakeFirst();
  if (!end) return null;

  // Outside a thread, the post that came with the move is the entry just before its fact.
  const posts = await backwards
    .where("entries.postId", "is not", null)
    .where("entries.position", "=", end.threadId ? end.position : end.position - 1)
    .execute();
  const told =
    posts.find(({ post }) => post?.narrates === character) ??
    posts.find(
      ({ id, post }) => id !== lastWords && (!end.threadId || post?.characterId === character),
    );
  return {
    title: sectionOf(outline, end)?.heading.title ?? null,
    entryId: (told ?? end).id,
    html: (told && printPost(edition, told)?.html) ?? "",
  };
}

/**
 * A character's last words: the latest post in their voice between their death and their being let
 * go. That is the move's own post if it had one, and may otherwise be a reply by mail.
 */
export async function readLastWords(
  edition: Edition,
  character: string,
): Promise<StoryRow | undefined> {
  const seqOf = (condition: RawBuilder<boolean>) =>
    selectStory(edition)
      .clearSelect()
      .select(sql<number>`max(entries.seq)`.as("seq"))
      .where(condition);
  const letGo = seqOf(sql`entries.fact ->> 'lastWordsOf' = ${character}`);
  const died = seqOf(sql`${CHARACTER} = ${character} and ${IS_STORY_FACT}`);
  return selectStory(edition)
    .where("entries.postId", "is not", null)
    .where("entries.narrates", "is", null)
    .where(sql<boolean>`entries.seq > ${died} and entries.seq < ${letGo}`)
    .where(
      sql<boolean>`not exists (select from threads where id = entries.thread_id and about is not null)`,
    )
    .where(sql<boolean>`(select character_id from posts where id = entries.post_id) = ${character}`)
    .orderBy("entries.seq", "desc")
    .limit(1)
    .executeTakeFirst();
}
