import type { Updateable } from "kysely";
import { z } from "zod";
import type { BookEditsTable } from "@/db/tables/book";
import { optionalLabel } from "@/lib/engine/limits";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, refuse, type Result } from "@/lib/platform/result";
import { editedSince, renderSaved } from "@/lib/quotes/store-text";
import { command, id, optionalBody } from "@/lib/transaction/command";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { tableEdition } from "./edition";
import { readOutlineScenes } from "./outline";
import { selectStory } from "./rows";

const NOT_IN_BOOK = refuse("not-found", "That isn't a part of this book. Reload the page.");

type Edit = Omit<Updateable<BookEditsTable>, "gameId" | "subject">;

async function saveEdit(
  { db, table, audiencesToRefresh }: GameTransaction,
  subject: string,
  edit: Edit,
): Promise<Result> {
  await db
    .insertInto("bookEdits")
    .values({ gameId: table.game.id, subject, ...edit })
    .onConflict((conflict) => conflict.columns(["gameId", "subject"]).doUpdateSet(edit))
    .execute();
  audiencesToRefresh.add("table");
  return DONE;
}

async function isScene(tx: GameTransaction, subject: string): Promise<boolean> {
  return (await readOutlineScenes(tx)).some((scene) => scene.id === subject);
}

async function isInBook(tx: GameTransaction, subject: string): Promise<boolean> {
  const entry = await selectStory(tableEdition(tx.db, tx.table))
    .where("entries.id", "=", subject)
    .executeTakeFirst();
  return entry !== undefined || isScene(tx, subject);
}

/**
 * Sets a scene's title and chapter. An untitled scene follows a plain break, and a scene with a
 * chapter title begins that chapter.
 */
export const retitleInBook = command({
  does: "retitle the book's scenes",
  who: "gm",
  input: z.object({ sceneId: id, title: optionalLabel, chapter: optionalLabel, was }),
  async run(tx, _me, { sceneId, title, chapter, was }) {
    const scene = (await readOutlineScenes(tx)).find(({ id }) => id === sceneId);
    if (!scene) return NOT_IN_BOOK;
    const present = { title: scene.title, chapter: scene.chapter };
    const titled = scene.title ? `titled “${scene.title}”` : "untitled";
    const begins = scene.chapter ? `the chapter “${scene.chapter}”` : "no chapter";
    const news = `The scene is now ${titled}, and begins ${begins}.`;
    return (
      changedSince({ was, present, wanted: { title, chapter } }, news) ??
      saveEdit(tx, sceneId, { title, chapter })
    );
  },
});

/** Swaps a scene with its neighbour. The chapters' headings stay where they are. */
export const moveInBook = command({
  does: "reorder the book",
  who: "gm",
  input: z.object({ sceneId: id, to: z.enum(["earlier", "later"]) }),
  async run(tx, _me, { sceneId, to }) {
    const scenes = await readOutlineScenes(tx);
    const index = scenes.findIndex((scene) => scene.id === sceneId);
    const [scene, other] = [scenes[index], scenes[index + (to === "earlier" ? -1 : 1)]];
    if (!scene) return NOT_IN_BOOK;
    if (!other) return refuse("refused", `That scene can't go any ${to}.`);
    if (scene.kind === "epilogue" || other.kind === "epilogue") {
      return refuse("refused", "The epilogue stays at the end.");
    }
    await saveEdit(tx, scene.id, { rank: other.rank, chapter: other.chapter });
    return saveEdit(tx, other.id, { rank: scene.rank, chapter: scene.chapter });
  },
});

/** Leaves a scene or a passage out of the book, or puts it back. The timeline keeps it. */
export const omitFromBook = command({
  does: "leave things out of the book",
  who: "gm",
  input: z.object({ subject: id, omitted: z.boolean() }),
  async run(tx, _me, { subject, omitted }) {
    return (await isInBook(tx, subject)) ? saveEdit(tx, subject, { omitted }) : NOT_IN_BOOK;
  },
});

/**
 * Sets the bridge, which is the GM's own text before a scene or a passage. An empty body removes
 * it.
 */
export const bridgeInBook = command({
  does: "add to the book",
  who: "gm",
  input: z.object({ subject: id, body: optionalBody, was }),
  async run(tx, me, { subject, body, was }) {
    const edit = await tx.db
      .selectFrom("bookEdits")
      .select("bridge")
      .where("gameId", "=", me.gameId)
      .where("subject", "=", subject)
      .executeTakeFirst();
    // A bridge outlasts its subject, such as a move that is taken back.
    if (!edit && !(await isInBook(tx, subject))) return NOT_IN_BOOK;
    const change = { was, present: edit?.bridge ?? "", wanted: body };
    const stale = await editedSince(tx, { kind: "bridge", id: subject }, change, "That text");
    if (stale) return stale;
    await saveEdit(tx, subject, { bridge: body, bridgedBy: me.member.id });
    return renderSaved(tx, "bridge", subject);
  },
});
