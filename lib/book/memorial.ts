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

/** The memorial page's content. It includes what the GM has omitted from the book. */
export async function readMemorial(edition: Edition): Promise<MemorialEntry[]> {
  const { table } = edition;
  const cast = table.ruleset.cast(table.state);
  const outline = await readOutline({ ...edition, showsOmitted: true });
  const memorial: MemorialEntry[] = [];
  for (const character of await readFallen(edition)) {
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
    .where(sql`entries.fact ->> 'character'`, "=", character)
    .where(sql`entries.fact ->> 'weight'`, "<>", "mechanic")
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
