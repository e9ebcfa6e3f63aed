import { sql } from "kysely";
import { newVoices } from "./cues";
import type { Edition } from "./edition";
import { holds, type Heading, type Section, type Stretch } from "./outline";
import { toPassages, type Passage } from "./passages";
import { selectStory, type StoryRow } from "./rows";

const BATCH = 100;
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
export interface Start {
  section: Section;
  entry?: { sceneId: string | null; position: number };
}

/** The book's text from a place to its end, read only as fast as it is taken. */
export async function* readChunks(
  edition: Edition,
  outline: Section[],
  start?: Start,
): AsyncGenerator<SectionChunk> {
  for (const section of outline.slice(start ? outline.indexOf(start.section) : 0)) {
    yield* leavesOf(edition, section, section === start?.section ? start.entry : undefined);
  }
}

async function* leavesOf(
  edition: Edition,
  { heading, bridge, stretches }: Section,
  from: Start["entry"],
): AsyncGenerator<SectionChunk> {
  const voices = newVoices();
  const opening: Passage[] = bridge ? [{ id: heading.id, kind: "bridge", html: bridge }] : [];
  let chunk: SectionChunk = {
    heading,
    isFirst: !from,
    passages: from ? [] : opening,
    weight: 0,
    next: null,
  };
  const first = from ? stretches.findIndex((stretch) => holds(stretch, from)) : 0;

  for (const stretch of stretches.slice(first)) {
    let after = from && holds(stretch, from) ? from.position - 1 : stretch.after;
    for (;;) {
      const { rows, next } = await readBatch(edition, { ...stretch, after });
      chunk.passages.push(...toPassages(edition, rows, voices));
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
  { sceneId, after, before }: Stretch,
): Promise<{ rows: StoryRow[]; next: { id: string; position: number } | undefined }> {
  const rest = selectStory(edition)
    .where("entries.sceneId", sceneId === null ? "is" : "=", sceneId)
    .where("entries.position", ">", after)
    .where("entries.position", "<", before)
    .orderBy("entries.position")
    .orderBy("entries.seq");
  const places = rest.clearSelect().limit(1);
  const end = places.select("entries.position").offset(BATCH - 1);
  const rows = await rest
    .where("entries.position", "<=", sql<number>`coalesce((${end}), ${before})`)
    .execute();
  const last = rows.length >= BATCH ? rows.at(-1) : undefined;
  const next =
    last &&
    (await places
      .select(["entries.id", "entries.position"])
      .where("entries.position", ">", last.position)
      .executeTakeFirst());
  return { rows, next };
}
