import { z } from "zod";
import { newToken } from "@/lib/auth/secrets";
import { say } from "@/lib/engine/phrase";
import { occupant } from "@/lib/games/table";
import { DONE } from "@/lib/result";
import { addNotice } from "./change/entries";
import { command } from "./command";

/** Makes the public link, and tells the table that there is one. */
export const publishBook = command({
  does: "publish the book",
  who: "gm",
  input: z.object({}),
  async run(change, me) {
    const made = await change.db
      .insertInto("bookLinks")
      .values({ gameId: change.table.game.id, token: newToken() })
      .onConflict((conflict) => conflict.column("gameId").doNothing())
      .returning("token")
      .executeTakeFirst();
    const terms = "It shows your words only if you agree, under Sharing on the story's title page.";
    if (made) addNotice(change, say`${occupant(me)} makes a public link to the book. ${terms}`);
    return DONE;
  },
});

/** The link dies for good: publishing again makes another. */
export const withdrawBook = command({
  does: "withdraw the book",
  who: "gm",
  input: z.object({}),
  async run(change, me) {
    const gone = await change.db
      .deleteFrom("bookLinks")
      .where("gameId", "=", change.table.game.id)
      .returning("token")
      .executeTakeFirst();
    if (gone) addNotice(change, say`${occupant(me)} withdraws the book's public link.`);
    return DONE;
  },
});

/** Consent is the person's, so it covers what they wrote from any seat that they have held. */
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
