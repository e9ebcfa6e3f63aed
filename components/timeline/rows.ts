import type { BlockData, EntryData, PostData } from "./block-data";

/*
 * The timeline travels as rows, and only those that change are sent again. A post's words and its
 * unread mark are rows of their own, so a reaction or a reading never sends the words twice.
 */

export const TIMELINE_ROWS = "timeline";

type EntryRow = EntryData & { opens?: Omit<BlockData, "entries"> };

/** An entry, the HTML of the post before it, or `true` if that entry is unread. */
export type Row = EntryRow | string | true;

export function isPost(entry: EntryData): entry is PostData {
  return "html" in entry;
}

export function toRows(blocks: BlockData[]): Row[] {
  return blocks.flatMap(({ entries, ...head }) =>
    entries.flatMap((entry, at): Row[] => {
      const row = { ...entry, isUnread: undefined, opens: at === 0 ? head : undefined };
      const own = isPost(entry) ? [{ ...row, html: "" }, entry.html] : [row];
      return entry.isUnread ? [...own, true] : own;
    }),
  );
}

export function fromRows(rows: Row[]): BlockData[] {
  const blocks: BlockData[] = [];
  for (const row of rows) {
    if (typeof row === "object") {
      const { opens, ...entry } = row;
      if (opens) blocks.push({ ...opens, entries: [] });
      blocks.at(-1)?.entries.push(entry);
    } else {
      const more = row === true ? { isUnread: true } : { html: row };
      Object.assign(blocks.at(-1)?.entries.at(-1) ?? {}, more);
    }
  }
  return blocks;
}
