import { sql } from "kysely";
import type { Edition } from "./edition";
import { readCast, type CastEntry } from "./front-matter";
import { readOutline, sectionOf, type Section } from "./outline";
import { printPost, selectStory, type StoryRow } from "./rows";

/** A dead or missing character, as shown at the end of the book. */
export interface Epitaph extends CastEntry {
  /** The sentences about them that earned an award. */
  sayings: { text: string; speaker: string }[];
}

export interface Memory {
  entryId: string;
  html: string;
  /** `null` for the narrator. */
  speaker: string | null;
}

/** A dead or missing character, as shown on the memorial page. */
export interface MemorialEntry extends CastEntry {
  isMissing: boolean;
  lastScene: { title: string | null; entryId: string; html: string } | null;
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

async function readFallen(edition: Edition): Promise<CastEntry[]> {
  const fallen = fallenIn(edition);
  return fallen.length > 0 ? (await readCast(edition)).filter(({ id }) => fallen.includes(id)) : [];
}

export async function readEpitaphs(edition: Edition, outline: Section[]): Promise<Epitaph[]> {
  const epitaphs: Epitaph[] = [];
  for (const character of await readFallen(edition)) {
    const rows = await selectMemories(edition, character.id).execute();
    const sayings = rows
      .filter((row) => !row.edit?.omitted && sectionOf(outline, row))
      .flatMap((row) => {
        const text = printPost(edition, row)?.text ?? "";
        const speaker = speakerOf(edition, row) ?? "";
        // A claim's sentence may have been an aside, or have been edited away since.
        return (row.post?.claims ?? []).flatMap(({ quote, status }) =>
          quote && status === "approved" && text.includes(quote)
            ? [{ text: withoutStrayQuote(quote), speaker }]
            : [],
        );
      });
    epitaphs.push({ ...character, sayings });
  }
  return epitaphs;
}

/** A sentence lifted out of a speech may bring only one of the speech's quotation marks. */
function withoutStrayQuote(sentence: string): string {
  const inner = sentence.replace(/^[“"]|[”"]$/g, "");
  return /[“”"]/.test(inner) ? sentence : inner;
}

export const FALLEN_PER_PAGE = 5;

const CHARACTER = sql<string>`entries.fact ->> 'character'`;
const IS_STORY_FACT = sql<boolean>`entries.fact ->> 'weight' <> 'mechanic'`;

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
    memorial.push({
      ...character,
      isMissing: cast.some(({ id, fate }) => id === character.id && fate === "missing"),
      lastScene: await readLastScene(edition, outline, character.id),
      memories: rows.flatMap((row) => {
        const html = printPost(edition, row)?.html;
        return html ? [{ entryId: row.id, html, speaker: speakerOf(edition, row) }] : [];
      }),
    });
  }
  return memorial;
}

/** The scene of the last story fact about a character, with the post that told of it. */
async function readLastScene(
  edition: Edition,
  outline: Section[],
  character: string,
): Promise<MemorialEntry["lastScene"]> {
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
    posts.find(({ post }) => !end.threadId || post?.characterId === character);
  return {
    title: sectionOf(outline, end)?.heading.title ?? null,
    entryId: (told ?? end).id,
    html: (told && printPost(edition, told)?.html) ?? "",
  };
}
