import { sql } from "kysely";
import type { Edition } from "./edition";
import { isInRange, type EntryRange, type Heading, type Section } from "./outline";
import { toPassages, type Passage } from "./passages";
import { selectStory, type StoryRow } from "./rows";
import { newSpeakerState } from "./speakers";

const BATCH_SIZE = 100;
/** What an entry weighs beyond its text, in characters. */
const ENTRY_WEIGHT = 80;

/** As much of one section as one query reads. */
export interface SectionChunk {
  heading: Heading;
  /** False where it carries on from the leaf before, under no heading. */
  isFirst: boolean;
  passages: Passage[];
  /** Roughly its characters. The same with mechanics shown or hidden, so pages break alike. */
  weight: number;
  /** The entry to go on from, unless the section ends here. */
  next: string | null;
}

/** Where reading starts: at a section, or at one of its entries. */
export interface StartPoint {
  section: Section;
  entry?: { sceneId: string | null; position: number };
}

/** The book's text from a place to its end, read only as fast as it is taken. */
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

/** Never cuts a thread in two, since an outcome has to meet its narration. */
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
