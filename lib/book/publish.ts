import { z } from "zod";
import { say } from "@/lib/engine/phrase";
import { occupant } from "@/lib/game/loaded-game";
import { DONE } from "@/lib/platform/result";
import { newToken } from "@/lib/platform/secrets";
import { command } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";

/** Makes the public link, and tells the table that there is one. */
export const publishBook = command({
  does: "publish the book",
  who: "gm",
  input: z.object({}),
  async run(tx, me) {
    const made = await tx.db
      .insertInto("bookLinks")
      .values({ gameId: tx.table.game.id, token: newToken() })
      .onConflict((conflict) => conflict.column("gameId").doNothing())
      .returning("token")
      .executeTakeFirst();
    const terms = "It shows your words only if you agree, under Sharing on the story's title page.";
    if (made) addNotice(tx, say`${occupant(me)} makes a public link to the book. ${terms}`);
    return DONE;
  },
});

/** Deletes the public link. Publishing again makes a different one. */
export const withdrawBook = command({
  does: "withdraw the book",
  who: "gm",
  input: z.object({}),
  async run(tx, me) {
    const gone = await tx.db
      .deleteFrom("bookLinks")
      .where("gameId", "=", tx.table.game.id)
      .returning("token")
      .executeTakeFirst();
    if (gone) addNotice(tx, say`${occupant(me)} withdraws the book's public link.`);
    return DONE;
  },
});

/**
 * Consent belongs to the account, so it covers what the person wrote from any seat that they have
 * held.
 */
export const consentToSharing = command({
  does: "share your words",
  who: "anyone",
  input: z.object({ consents: z.boolean() }),
  async run({ db, table }, me, { consents }) {
    const gameId = table.game.id;
    const { userId } = me.member;
    await db
      .deleteFrom("bookConsents")
      .where("gameId", "=", gameId)
      .where("userId", "=", userId)
      .execute();
    if (consents && userId)
      await db.insertInto("bookConsents").values({ gameId, userId }).execute();
    return DONE;
  },
});
