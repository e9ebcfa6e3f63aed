import type { Db } from "@/db/connection";
import { visibleTo, type Reader } from "@/lib/games/audience";
import { unlessRemoved } from "./removed";

/** The HTML of those passages that an entry has shown to this reader: the named ones, or all. */
export async function readPassages(
  db: Db,
  reader: Reader,
  keys: string[] | "all",
): Promise<Record<string, string>> {
  if (keys.length === 0) return {};
  const shown = db
    .selectFrom("posts")
    .innerJoin("entries", "entries.postId", "posts.id")
    .select(["posts.passage", unlessRemoved("posts.html").as("html")])
    .where(visibleTo(reader))
    .where("posts.gameId", "=", reader.gameId)
    .where("posts.passage", "is not", null)
    .$narrowType<{ passage: string }>();
  const rows = await (keys === "all" ? shown : shown.where("posts.passage", "in", keys)).execute();
  return Object.fromEntries(rows.map(({ passage, html }) => [passage, html]));
}
