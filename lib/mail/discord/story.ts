import type { Db } from "@/db/connection";
import { publicReader } from "@/lib/game/audience";
import { selectEntries, toEntry, type TimelineEntry } from "@/lib/timeline/entries";
import { IS_PASSAGE } from "../letters/recap";

const MAX_ENTRIES = 30;

/** The public posts and outcomes among these entries, oldest first. */
export async function readPublicStory(
  db: Db,
  gameId: string,
  ids: string[],
): Promise<TimelineEntry[]> {
  if (ids.length === 0) return [];
  const reader = publicReader(gameId);
  const rows = await selectEntries(db, reader)
    .select(IS_PASSAGE.as("isPassage"))
    .where("entries.id", "in", ids)
    .where("entries.takenBack", "=", false)
    .orderBy("entries.seq", "desc")
    .limit(MAX_ENTRIES)
    .execute();
  const leadsPassage = (at: number): boolean =>
    Boolean(rows[at - 1]?.isPassage && !rows[at - 1]?.post?.removed);
  return rows
    .map((row) => toEntry(row, reader))
    .filter(
      ({ fact }, at) =>
        leadsPassage(at) || (fact?.weight !== "mechanic" && fact?.weight !== "notice"),
    )
    .filter(({ post }) => !post?.removed)
    .reverse();
}
