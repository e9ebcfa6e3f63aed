import { z } from "zod";
import { quoted } from "@/lib/engine/labels";
import { label } from "@/lib/engine/limits";
import { say } from "@/lib/engine/phrase";
import { membersOf, occupant } from "@/lib/game/loaded-game";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";

/**
 * Changes a person's name at one table, in old posts too. It adds no notice, which would keep the
 * old name on record.
 */
export const renameSelf = command({
  does: "change your name",
  who: "anyone",
  input: z.object({ name: label, was }),
  async run(tx, me, { name, was }) {
    const { db, table } = tx;
    const present = me.member.name;
    const stale = changedSince(
      { was, present, wanted: name },
      `Your name is now ${quoted(present)}.`,
    );
    if (stale) return stale;
    // Rename only this seat and the person's former ones. At a practice table they hold several,
    // each with its own name.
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
  input: z.object({ title: label, was }),
  run(tx, me, { title, was }) {
    const { game } = tx.table;
    if (game.title === title) return DONE;
    const present = game.title;
    const stale = changedSince(
      { was, present, wanted: title },
      `The title is now ${quoted(present)}.`,
    );
    if (stale) return stale;
    game.title = title;
    addNotice(tx, say`${occupant(me)} retitles the game ${quoted(title)}.`);
    return DONE;
  },
});
