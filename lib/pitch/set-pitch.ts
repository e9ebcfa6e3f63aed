import { z } from "zod";
import { storable } from "@/lib/engine/limits";
import { versionOf } from "@/lib/engine/version";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE } from "@/lib/platform/result";
import { command } from "@/lib/transaction/command";
import { readPitchWords } from "./read-pitch";
import { MAX_PITCH_PART } from "./words";

const part = z
  .string()
  .overwrite((text) => storable(text).trim())
  .max(MAX_PITCH_PART, `can be at most ${MAX_PITCH_PART} characters long`);

export const setPitch = command({
  does: "change the pitch",
  who: "gm",
  input: z.object({
    setting: part.min(1, "can't be empty"),
    tone: part,
    pace: part,
    people: part,
    expect: part,
    was,
  }),
  async run(tx, me, { was, ...wanted }) {
    const present = await readPitchWords(tx.db, tx.table);
    const stale = changedSince({ was, present, wanted }, "The pitch was changed meanwhile.");
    if (stale) {
      const { setting, tone, pace, people, expect } = present;
      const text = [setting, tone, pace, people, expect].filter(Boolean).join("\n\n");
      return { ...stale, newer: { version: versionOf(present), text } };
    }
    const row = { ...wanted, memberId: me.member.id };
    await tx.db
      .insertInto("pitches")
      .values({ gameId: me.gameId, ...row })
      .onConflict((conflict) => conflict.column("gameId").doUpdateSet(row))
      .execute();
    tx.audiencesToRefresh.add("table");
    return DONE;
  },
});
