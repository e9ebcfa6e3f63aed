import type { Updateable } from "kysely";
import { z } from "zod";
import type { BookEditsTable } from "@/db/tables/book";
import { optionalLabel } from "@/lib/engine/limits";
import { DONE, refuse, type Result } from "@/lib/result";
import { tableEdition } from "@/lib/story/edition";
import { readSlots } from "@/lib/story/outline";
import { selectStory } from "@/lib/story/rows";
import type { Change } from "./change/change";
import { command, id, optionalBody } from "./command";

const NOT_IN_BOOK = refuse("not-found", "That isn't a part of this book. Reload the page.");

type Edit = Omit<Updateable<BookEditsTable>, "gameId" | "subject">;

async function keep({ db, table }: Change, subject: string, edit: Edit): Promise<Result> {
  await db
    .insertInto("bookEdits")
    .values({ gameId: table.game.id, subject, ...edit })
    .onConflict((conflict) => conflict.columns(["gameId", "subject"]).doUpdateSet(edit))
    .execute();
  return DONE;
}

async function isScene(change: Change, subject: string): Promise<boolean> {
  return (await readSlots(change)).some((slot) => slot.id === subject);
}

async function isInBook(change: Change, subject: string): Promise<boolean> {
  const entry = await selectStory(tableEdition(change.db, change.table))
    .where("entries.id", "=", subject)
    .executeTakeFirst();
  return entry !== undefined || isScene(change, subject);
}

/** Without a title a scene follows a plain break. With a chapter's, it begins that chapter. */
export const retitleInBook = command({
  does: "retitle the book's scenes",
  who: "gm",
  input: z.object({ sceneId: id, title: optionalLabel, chapter: optionalLabel }),
  async run(change, _me, { sceneId, title, chapter }) {
    if (!(await isScene(change, sceneId))) return NOT_IN_BOOK;
    return keep(change, sceneId, { title, chapter });
  },
});

/** Swaps a scene with its neighbour. The chapters' headings stay where they are. */
export const moveInBook = command({
  does: "reorder the book",
  who: "gm",
  input: z.object({ sceneId: id, to: z.enum(["earlier", "later"]) }),
  async run(change, _me, { sceneId, to }) {
    const slots = await readSlots(change);
    const index = slots.findIndex((slot) => slot.id === sceneId);
    const [scene, other] = [slots[index], slots[index + (to === "earlier" ? -1 : 1)]];
    if (!scene) return NOT_IN_BOOK;
    if (!other) return refuse("refused", `That scene can't go any ${to}.`);
    if (scene.kind === "epilogue" || other.kind === "epilogue") {
      return refuse("refused", "The epilogue stays at the end.");
    }
    await keep(change, scene.id, { rank: other.rank, chapter: other.chapter });
    return keep(change, other.id, { rank: scene.rank, chapter: scene.chapter });
  },
});

/** Leaves a scene or a passage out of the book, or puts it back. The timeline keeps it. */
export const omitFromBook = command({
  does: "leave things out of the book",
  who: "gm",
  input: z.object({ subject: id, omitted: z.boolean() }),
  async run(change, _me, { subject, omitted }) {
    return (await isInBook(change, subject)) ? keep(change, subject, { omitted }) : NOT_IN_BOOK;
  },
});

/** Sets the GM's own words before a scene or a passage. An empty text takes them away. */
export const bridgeInBook = command({
  does: "add to the book",
  who: "gm",
  input: z.object({ subject: id, body: optionalBody }),
  async run(change, me, { subject, body }) {
    if (!(await isInBook(change, subject))) return NOT_IN_BOOK;
    return keep(change, subject, { bridge: body, bridgedBy: me.member.id });
  },
});
