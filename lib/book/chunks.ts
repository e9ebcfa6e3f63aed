import { sql } from "kysely";
import type { Edition } from "./edition";
import { isInRange, type EntryRange, type Heading, type Section } from "./outline";
import { toPassages, type Passage } from "./passages";
import { selectStory, type StoryRow } from "./rows";
import { newSpeakerState } from "./speakers";

const BATCH_SIZE = 100;
/** Added to each entry's length when a page's size is measured, in characters. */
const ENTRY_WEIGHT = 80;

/** The part of a section that one batch of entries makes. */
export interface SectionChunk {
  heading: Heading;
  /** False if it continues the previous chunk, and so is printed without the heading. */
  isFirst: boolean;
  passages: Passage[];
  /**
   * Its rough size in characters. Showing mechanics doesn't change it, so pages break in the same
   * places.
   */
  weight: number;
  /** The id of the next chunk's first entry; `null` at the end of the section. */
  next: string | null;
}

/** Where reading starts: at a section, or at one of its entries. */
export interface StartPoint {
  section: Section;
  entry?: { sceneId: string | null; position: number };
}

/** The book's text from `start` to the end. Each chunk is queried only when it is asked for. */
export async function* readChunks(
  edition: Edition,
  outline: Section[],
  start?: StartPoint,
): AsyncGenerator<SectionChunk> {
  for (const section of outline.slice(start ? outline.indexOf(start.section) : 0)) {
    yield* chunksOf(edition, section, section === start?.section ? start.entry : undefined);
  }
}

async function* chunksOf(
  edition: Edition,
  { heading, bridge, ranges }: Section,
  from: StartPoint["entry"],
): AsyncGenerator<SectionChunk> {
  const speakers = newSpeakerState();
  const opening: Passage[] = bridge ? [{ id: heading.id, kind: "bridge", html: bridge }] : [];
  let chunk: SectionChunk = {
    heading,
    isFirst: !from,
    passages: from ? [] : opening,
    weight: 0,
    next: null,
  };
  const first = from ? ranges.findIndex((range) => isInRange(range, from)) : 0;

  for (const range of ranges.slice(first)) {
    let after = from && isInRange(range, from) ? from.position - 1 : range.after;
    for (;;) {
      const { rows, next } = await readBatch(edition, { ...range, after });
      chunk.passages.push(...toPassages(edition, rows, speakers));
      for (const { post } of rows) chunk.weight += ENTRY_WEIGHT + (post?.html.length ?? 0);
      if (!next) break;
      yield { ...chunk, next: next.id };
      chunk = { heading, isFirst: false, passages: [], weight: 0, next: null };
      after = next.position - 1;
    }
  }
  yield chunk;
}

/**
 * Reads about `BATCH_SIZE` entries. It never splits a thread, since an outcome must be in the same
 * batch as its narration.
 */
async function readBatch(
  edition: Edition,
  { sceneId, after, before }: EntryRange,
): Promise<{ rows: StoryRow[]; next: { id: string; position: number } | undefined }> {
  const rest = selectStory(edition)
    .where("entries.sceneId", sceneId === null ? "is" : "=", sceneId)
    .where("entries.position", ">", after)
    .where("entries.position", "<", before)
    .orderBy("entries.position")
    .orderBy("entries.seq");
  const places = rest.clearSelect().limit(1);
  const end = places.select("entries.position").offset(BATCH_SIZE - 1);
  const rows = await rest
    .where("entries.position", "<=", sql<number>`coalesce((${end}), ${before})`)
    .execute();
  const last = rows.length >= BATCH_SIZE ? rows.at(-1) : undefined;
  const next =
    last &&
    (await places
      .select(["entries.id", "entries.position"])
      .where("entries.position", ">", last.position)
      .executeTakeFirst());
  return { rows, next };
}
