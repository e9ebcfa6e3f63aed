import { z } from "zod";
import { was } from "@/lib/platform/changed-since";
import { DONE, refuse } from "@/lib/platform/result";
import { editedSince, renderSaved } from "@/lib/quotes/store-text";
import { command, id, optionalBody } from "@/lib/transaction/command";

/** A note is shown above the timeline, so it has to be short. */
export const MAX_SCENE_NOTE = 2000;

/** Pins a "where we are" note on an open scene. An empty note removes it. */
export const pinSceneNote = command({
  does: "pin a note on a scene",
  who: "gm",
  input: z.object({ sceneId: id, note: optionalBody, was }),
  async run(tx, me, { sceneId, note: body, was }) {
    const { db, table, now, audiencesToRefresh } = tx;
    if (body.length > MAX_SCENE_NOTE) {
      const most = MAX_SCENE_NOTE.toLocaleString("en");
      return refuse("too-large", `A pinned note can be at most ${most} characters long.`);
    }
    if (!table.scenes.some((scene) => scene.id === sceneId)) {
      return refuse("refused", "That scene has closed. You can pin this on an open one.");
    }
    const pinned = db.selectFrom("sceneNotes").select("body").where("sceneId", "=", sceneId);
    const present = (await pinned.executeTakeFirst())?.body ?? "";
    const edit = { was, present, wanted: body };
    const stale = await editedSince(tx, { kind: "note", id: sceneId }, edit, "The note");
    if (stale) return stale;
    audiencesToRefresh.add("table");
    if (body === "") {
      await db.deleteFrom("sceneNotes").where("sceneId", "=", sceneId).execute();
      return DONE;
    }
    const note = { memberId: me.member.id, body, html: "", pinnedAt: now };
    await db
      .insertInto("sceneNotes")
      .values({ sceneId, gameId: me.gameId, ...note })
      .onConflict((conflict) => conflict.column("sceneId").doUpdateSet(note))
      .execute();
    return renderSaved(tx, "note", sceneId);
  },
});
