import { z } from "zod";
import { DONE, refuse } from "@/lib/platform/result";
import { renderProse } from "@/lib/prose/render";
import { command, id, optionalBody } from "@/lib/transaction/command";

/** It is read before anything else, so it has to stay short. */
export const MAX_SCENE_NOTE = 2000;

/** Pins "where we are" on an open scene. Without words it takes the note down. */
export const pinSceneNote = command({
  does: "pin a note on a scene",
  who: "gm",
  input: z.object({ sceneId: id, note: optionalBody }),
  async run({ db, table, now, audiencesToRefresh }, me, { sceneId, note: body }) {
    if (body.length > MAX_SCENE_NOTE) {
      const most = MAX_SCENE_NOTE.toLocaleString("en");
      return refuse("too-large", `A pinned note can be at most ${most} characters long.`);
    }
    if (!table.scenes.some((scene) => scene.id === sceneId)) {
      return refuse("refused", "That scene has closed. You can pin this on an open one.");
    }
    audiencesToRefresh.add("table");
    if (body === "") {
      await db.deleteFrom("sceneNotes").where("sceneId", "=", sceneId).execute();
      return DONE;
    }
    // A picture is served only through a post that shows it, so here its description stands in.
    const { html } = renderProse(body, { picture: () => null });
    const note = { memberId: me.member.id, body, html, pinnedAt: now };
    await db
      .insertInto("sceneNotes")
      .values({ sceneId, gameId: me.gameId, ...note })
      .onConflict((conflict) => conflict.column("sceneId").doUpdateSet(note))
      .execute();
    return DONE;
  },
});
