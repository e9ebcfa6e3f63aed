import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { speakerFor } from "@/lib/game/voice";
import { DONE, refuse } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";

/** Sets the portrait of a character whom the seat speaks for. The GM can remove anyone's. */
export const setPortrait = command({
  does: "change a portrait",
  who: "playing",
  input: z.object({ characterId: label, pictureId: id.nullable() }),
  async run(tx, me, { characterId, pictureId }) {
    const { db, table } = tx;
    const character = table.characters.find(({ id }) => id === characterId);
    const takesDown = me.role === "gm" && pictureId === null;
    if (!character || !(takesDown || speakerFor(table, me, characterId).ok)) {
      return refuse("forbidden", "You can choose a portrait only for a character whom you play.");
    }
    if (pictureId) {
      const mine = await db
        .selectFrom("pictures")
        .select("id")
        .where((eb) => eb.and({ id: pictureId, gameId: me.gameId, userId: me.member.userId }))
        .executeTakeFirst();
      if (!mine) return refuse("not-found", "That is not a picture that you added to this game.");
    }
    character.portrait = pictureId;
    await db
      .updateTable("characters")
      .set({ portrait: pictureId })
      .where("gameId", "=", me.gameId)
      .where("id", "=", characterId)
      .execute();
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});
