import { z } from "zod";
import { label } from "@/lib/engine/limits";
import { say } from "@/lib/engine/phrase";
import { membersOf, occupant } from "@/lib/game/loaded-game";
import { DONE } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";

/** Changes what one table calls someone, in the past too. No notice keeps the old name alive. */
export const renameSelf = command({
  does: "change your name",
  who: "anyone",
  input: z.object({ name: label }),
  async run(tx, me, { name }) {
    const { db, table } = tx;
    // At a practice table one person is behind every seat, and each has a name of its own.
    const mine = membersOf(table).filter(
      (member) => member === me.member || (member.leftAt && member.userId === me.member.userId),
    );
    for (const member of mine) member.name = name;
    const ids = mine.map(({ id }) => id);
    await db.updateTable("members").set({ name }).where("id", "in", ids).execute();
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});

export const retitleGame = command({
  does: "retitle the game",
  who: "gm",
  input: z.object({ title: label }),
  run(tx, me, { title }) {
    const { game } = tx.table;
    if (game.title === title) return DONE;
    game.title = title;
    addNotice(tx, say`${occupant(me)} retitles the game “${title}”.`);
    return DONE;
  },
});
