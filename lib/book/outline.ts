import { sql, type RawBuilder } from "kysely";
import { publicReader, visibleTo } from "@/lib/game/audience";
import { FAR_END } from "@/lib/timeline/entries";
import { printText, type Edition } from "./edition";
import { IS_TOLD } from "./rows";

/** A run of entries: a scene's, or those told between two positions while no scene was open. */
export interface Stretch {
  sceneId: string | null;
  after: number;
  before: number;
}

/** A scene as it was played and as the GM has edited it, with whatever was told just after it. */
export interface Slot {
  id: string;
  kind: "opening" | "scene" | "epilogue";
  rank: number;
  title: string;
  /** Empty unless it begins a chapter. */
  chapter: string;
  isOmitted: boolean;
  bridge: string;
  bridgedBy: string | null;
  stretches: Stretch[];
}

/** A section's heading as it is printed. */
export interface Heading {
  id: string;
  /** The epilogue is a chapter without a number. */
  chapter: { number: number | null; title: string } | null;
  title: string | null;
}

export interface Section {
  heading: Heading;
  /** HTML, and empty without one. */
  bridge: string;
  stretches: Stretch[];
}

interface SlotRow {
  id: string;
  kind: Slot["kind"];
  position: number;
  next: number;
  rank: number;
  title: string;
  chapter: string;
  isOmitted: boolean;
  bridge: string;
  bridgedBy: string | null;
  hasText: boolean;
  hasSequel: boolean;
  /** An opening of nothing but card play, which goes into the first scene instead. */
  isBare: boolean;
}

/** The scenes in which anything was told, in the book's order. It reads no entry but their first. */
export async function readSlots({ db, table }: Pick<Edition, "db" | "table">): Promise<Slot[]> {
  const { id, setupEntries } = table.game;
  if (setupEntries === null) return [];
  // With `exists`, the planner expects an early match and scans the whole table for each scene.
  const tells = (condition: RawBuilder<unknown>): RawBuilder<boolean> => sql`coalesce((
    select true from entries where ${visibleTo(publicReader(id))} and ${IS_TOLD} and ${condition}
    order by entries.position, entries.seq limit 1), false)`;
  const follows = sql`entries.scene_id is null
    and entries.position > played.position and entries.position < next`;
  const isStory = sql`entries.fact ->> 'weight' is distinct from 'mechanic'`;
  const { rows } = await sql<SlotRow>`
    select played.id, kind, position, next,
      coalesce(rank, position) as rank,
      coalesce(edit.title, played.title) as title,
      coalesce(edit.chapter, played.chapter, '') as chapter,
      coalesce(omitted, false) as is_omitted,
      coalesce(bridge, '') as bridge,
      bridged_by,
      ${tells(sql`entries.scene_id = played.id`)} as has_text,
      ${tells(follows)} as has_sequel,
      kind = 'opening' and not ${tells(sql`${follows} and ${isStory}`)} as is_bare
    from (
      select *, lead(position, 1, ${FAR_END}::int) over (order by position) as next
      from (
        select ${id}::uuid as id, 'opening' as kind, ${setupEntries}::int as position,
          '' as title, null as chapter
        union all
        select id, kind, position, title, chapter from scenes where game_id = ${id}
      ) parts
    ) played
    left join book_edits edit on edit.game_id = ${id} and edit.subject = played.id
    order by rank`.execute(db);

  const bare = rows.find(({ isBare }) => isBare);
  return rows.flatMap((row) => {
    const { position, next, hasText, hasSequel, isBare, ...slot } = row;
    const stretches = [
      ...(position === bare?.next ? sequelOf(bare) : []),
      ...(hasText ? [{ sceneId: slot.id, after: 0, before: FAR_END }] : []),
      ...(isBare ? [] : sequelOf(row)),
    ];
    return stretches.length > 0 || slot.chapter ? [{ ...slot, stretches }] : [];
  });
}

function sequelOf({ hasSequel, position, next }: SlotRow): Stretch[] {
  return hasSequel ? [{ sceneId: null, after: position, before: next }] : [];
}

/** The book's sections. An omitted scene hands its chapter's heading on, and leaves its bridge. */
export async function readOutline(edition: Edition): Promise<Section[]> {
  const sections: Section[] = [];
  let chapters = 0;
  let unprinted = "";
  for (const slot of await readSlots(edition)) {
    const isOut = slot.isOmitted && !edition.isProof;
    const stretches = isOut ? [] : slot.stretches;
    const bridge = printText(edition, slot.bridge, slot.bridgedBy);
    unprinted = slot.chapter || unprinted;
    if (stretches.length === 0 && !bridge) continue;

    const { id, title } = slot;
    const heading: Heading =
      slot.kind === "epilogue"
        ? { id, chapter: { number: null, title: title || "Epilogue" }, title: null }
        : {
            id,
            chapter: unprinted ? { number: ++chapters, title: unprinted } : null,
            title: (!isOut && title) || null,
          };
    sections.push({ heading, bridge, stretches });
    unprinted = "";
  }
  return sections;
}

export function holds(
  { sceneId, after, before }: Stretch,
  entry: { sceneId: string | null; position: number },
): boolean {
  return sceneId === entry.sceneId && after < entry.position && entry.position < before;
}

/** The section that an entry stands in. Set-up's entries and an omitted scene's have none. */
export function sectionOf(
  outline: Section[],
  entry: { sceneId: string | null; position: number },
): Section | undefined {
  return outline.find(({ stretches }) => stretches.some((stretch) => holds(stretch, entry)));
}
