import { sql } from "kysely";
import { renderProse, type RenderedProse } from "@/lib/prose/render";
import { sentencesAround } from "@/lib/prose/sentences";
import { escapeProse } from "@/lib/prose/text";
import type { Edition } from "./edition";
import { CHARACTER, IS_STORY_FACT, readLastScene, readLastWords, type LastScene } from "./ends";
import { readCast, type CastEntry } from "./front-matter";
import { readOutline, sectionOf, type Section } from "./outline";
import { printPost, selectStory, type StoryRow } from "./rows";

/** A dead or missing character, as shown at the end of the book. */
export interface Epitaph extends CastEntry {
  /** As HTML. */
  lastWords: string | null;
  /** One for each post about them that earned an award: the post, or its awarded sentences. */
  sayings: { html: string; speaker: string }[];
}

/** All that the book prints under a name: their last words, and then what was remembered. */
export function sayingsOf({ name, lastWords, sayings }: Epitaph): Epitaph["sayings"] {
  return lastWords ? [{ html: lastWords, speaker: `${name}, at the last` }, ...sayings] : sayings;
}

export interface Memory {
  entryId: string;
  html: string;
  /** `null` for the narrator. */
  speaker: string | null;
  /** The id of the speaker's picture. */
  picture: string | null;
}

/** A dead or missing character, as shown on the memorial page. */
export interface MemorialEntry extends CastEntry {
  isMissing: boolean;
  hasConversation: boolean;
  lastWords: { entryId: string; html: string } | null;
  lastScene: LastScene | null;
  memories: Memory[];
}

/**
 * The ids of the dead and missing characters. Empty for a ruleset without awards, which has no
 * memorial.
 */
export function fallenIn({ table }: Edition): string[] {
  if (!table.ruleset.award) return [];
  const cast = table.ruleset.cast(table.state);
  return cast.filter(({ fate }) => fate !== "present").map(({ id }) => id);
}

function speakerOf({ table }: Edition, { post }: StoryRow): string | null {
  return table.characters.find(({ id }) => id === post?.characterId)?.name ?? null;
}

function selectMemories(edition: Edition, about: string): ReturnType<typeof selectStory> {
  const conversations = edition.db
    .selectFrom("threads")
    .select("id")
    .where("gameId", "=", edition.table.game.id)
    .where("about", "=", about);
  return selectStory(edition)
    .where("entries.threadId", "in", conversations)
    .where("entries.postId", "is not", null)
    .orderBy("entries.position")
    .orderBy("entries.seq");
}

/** The id of the thread in which a character is remembered, if there is one. */
export async function findConversation(
  { db, table }: Edition,
  about: string,
): Promise<string | undefined> {
  if (!table.characters.some(({ id }) => id === about)) return undefined;
  const thread = await db
    .selectFrom("threads")
    .select("id")
    .where("gameId", "=", table.game.id)
    .where("about", "=", about)
    .where("closedBatch", "is", null)
    .orderBy("position", "desc")
    .executeTakeFirst();
  return thread?.id;
}

async function readFallen(edition: Edition): Promise<CastEntry[]> {
  const fallen = fallenIn(edition);
  return fallen.length > 0 ? (await readCast(edition)).filter(({ id }) => fallen.includes(id)) : [];
}

export async function readEpitaphs(edition: Edition, outline: Section[]): Promise<Epitaph[]> {
  const epitaphs: Epitaph[] = [];
  for (const character of await readFallen(edition)) {
    const rows = await selectMemories(edition, character.id).execute();
    const print = (row: StoryRow): RenderedProse | null =>
      !row.edit?.omitted && sectionOf(outline, row) ? printPost(edition, row) : null;
    const sayings = rows.flatMap((row) => {
      const speaker = speakerOf(edition, row) ?? "";
      const printed = print(row);
      const html = printed && awardedIn(printed, row).join("\n");
      return html ? [{ html, speaker }] : [];
    });
    const last = await readLastWords(edition, character.id);
    epitaphs.push({ ...character, lastWords: (last && print(last)?.html) ?? null, sayings });
  }
  return epitaphs;
}

/**
 * As HTML, the sentences of a printed post that earned an award, or the whole of one that earned it
 * with nothing marked. Marked words may have been an aside, or have been edited away since.
 */
function awardedIn({ html, text }: RenderedProse, { post }: StoryRow): string[] {
  const claims = post?.claims ?? [];
  const approved = claims.filter(({ status }) => status === "approved");
  const isWhole = approved.length > 0 && claims.every(({ quote }) => quote === null);
  if (isWhole) return [html];
  return sentencesAround(
    text,
    approved.flatMap(({ quote }) => quote ?? []),
  ).map(printSentences);
}

/** Sentences lifted from a post's plain text, without its signs for quotes, lists and spoilers. */
function printSentences(sentences: string): string {
  const words = sentences.replace(/^(?:> |• )+/gm, "").replaceAll("[Spoiler]", "[…]");
  return renderProse(escapeProse(withoutStrayQuote(words))).html;
}

/** A sentence lifted out of a speech may bring only one of the speech's quotation marks. */
function withoutStrayQuote(sentence: string): string {
  const inner = sentence.replace(/^[“"]|[”"]$/g, "");
  return /[“”"]/.test(inner) ? sentence : inner;
}

export const FALLEN_PER_PAGE = 5;

/** The fallen, starting with the one of whom the story told last. */
async function readLatestFallen(edition: Edition): Promise<CastEntry[]> {
  const fallen = await readFallen(edition);
  if (fallen.length < 2) return fallen;
  const ends = await selectStory(edition)
    .clearSelect()
    .select([CHARACTER.as("id"), sql<number>`max(entries.seq)`.as("seq")])
    .where(IS_STORY_FACT)
    .groupBy(CHARACTER)
    .execute();
  const endOf = ({ id }: CastEntry): number => ends.find((end) => end.id === id)?.seq ?? 0;
  return fallen.toSorted((a, b) => endOf(b) - endOf(a));
}

/** A page of the memorial, from 1. It includes what the GM has omitted from the book. */
export async function readMemorial(edition: Edition, page = 1): Promise<MemorialEntry[]> {
  const { table } = edition;
  const cast = table.ruleset.cast(table.state);
  const outline = await readOutline({ ...edition, showsOmitted: true });
  const memorial: MemorialEntry[] = [];
  const fallen = await readLatestFallen(edition);
  for (const character of fallen.slice((page - 1) * FALLEN_PER_PAGE, page * FALLEN_PER_PAGE)) {
    const rows = await selectMemories(edition, character.id).execute();
    const last = await readLastWords(edition, character.id);
    const words = last && printPost(edition, last)?.html;
    memorial.push({
      ...character,
      isMissing: cast.some(({ id, fate }) => id === character.id && fate === "missing"),
      hasConversation: (await findConversation(edition, character.id)) !== undefined,
      lastWords: last && words ? { entryId: last.id, html: words } : null,
      lastScene: await readLastScene(edition, outline, character.id, last?.id),
      memories: rows.flatMap((row) => {
        const html = printPost(edition, row)?.html;
        const picture =
          table.characters.find(({ id }) => id === row.post?.characterId)?.portrait ?? null;
        return html ? [{ entryId: row.id, html, speaker: speakerOf(edition, row), picture }] : [];
      }),
    });
  }
  return memorial;
}
