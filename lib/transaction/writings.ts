import type { Writing } from "@/lib/engine/entry";
import type { Seat } from "@/lib/game/loaded-game";
import { DONE, type Result } from "@/lib/platform/result";
import { renderSaved } from "@/lib/quotes/store-text";
import { addPost } from "./entries";
import type { GameTransaction } from "./game-transaction";

/**
 * Saves prose that came inside a move. It goes outside the event log, where it can be edited or
 * erased.
 */
export async function saveWriting(
  tx: GameTransaction,
  writer: Seat,
  writing: Writing,
): Promise<Result> {
  const { db, table } = tx;
  const gameId = table.game.id;
  if (writing.kind === "passage") {
    // An earlier passage with this key stays in the timeline, but loses the key.
    await db
      .updateTable("posts")
      .set({ passage: null })
      .where("gameId", "=", gameId)
      .where("passage", "=", writing.key)
      .execute();
    addPost(tx, writer, { body: writing.text, characterId: null, passage: writing.key });
    return DONE;
  }

  const { character: id, history } = writing;
  const old = table.characters.find((c) => c.id === id);
  const name = writing.name || (old?.name ?? "");
  const memberId = writer.member.id;
  const words = { name, history, memberId };
  // An empty history means unchanged. Rulesets never see histories, so their forms can't be filled
  // in with the old one.
  const update = history === "" ? { name } : words;
  await db
    .insertInto("characters")
    .values({ gameId, id, ...words, historyHtml: "" })
    .onConflict((conflict) => conflict.columns(["gameId", "id"]).doUpdateSet(update))
    .execute();
  const portrait = old?.portrait ?? null;
  const others = table.characters.filter((c) => c.id !== id);
  table.characters = [...others, { id, name, memberId, portrait }];
  tx.audiencesToRefresh.add("table");
  return old && history === "" ? DONE : renderSaved(tx, "history", id);
}

/** The id of the post saved under a passage's key. */
export async function findPassage(tx: GameTransaction, key: string): Promise<string | undefined> {
  const post =
    tx.added.posts.find(({ passage }) => passage === key) ??
    (await tx.db
      .selectFrom("posts")
      .select("id")
      .where("gameId", "=", tx.table.game.id)
      .where("passage", "=", key)
      .executeTakeFirst());
  return post?.id;
}
