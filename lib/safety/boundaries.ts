import { randomUUID } from "node:crypto";
import { sql, type RawBuilder } from "kysely";
import { z } from "zod";
import type { Db } from "@/db/connection";
import { selectValue } from "@/db/nested";
import type { BoundariesTable } from "@/db/tables/safety";
import { quoted } from "@/lib/engine/labels";
import { label } from "@/lib/engine/limits";
import { say } from "@/lib/engine/phrase";
import type { Reader } from "@/lib/game/audience";
import { gmOf, occupant } from "@/lib/game/loaded-game";
import { withinLimit } from "@/lib/platform/rate-limit";
import { DONE, refuse } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import { addNotice } from "@/lib/transaction/entries";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";
import { addAnonymousNotice, anonymousCommand } from "./anonymous";

export const MAX_BOUNDARIES = 100;
const MAILS = { most: 1, seconds: 3600 };

/**
 * Adds a line or a veil. A line replaces a veil on the same topic, but a veil never replaces a
 * line.
 */
export const addBoundary = anonymousCommand({
  does: "add a line or a veil, anonymously",
  input: z.object({ kind: z.enum(["line", "veil"]), topic: label }),
  async run(tx, { kind, topic }) {
    const { db, table } = tx;
    const gameId = table.game.id;
    const all = await db
      .selectFrom("boundaries")
      .select(["id", "kind", sql<boolean>`lower(topic) = lower(${topic})`.as("isSame")])
      .where("gameId", "=", gameId)
      .execute();
    const same = all.find(({ isSame }) => isSame);
    if (same && (same.kind === "line" || kind === "veil")) return DONE;
    if (same) {
      await db.updateTable("boundaries").set({ kind }).where("id", "=", same.id).execute();
    } else if (all.length < MAX_BOUNDARIES) {
      await db.insertInto("boundaries").values({ id: randomUUID(), gameId, kind, topic }).execute();
    } else {
      return refuse(
        "too-large",
        `A table can have ${MAX_BOUNDARIES} lines and veils. The ${table.ruleset.gmTitle} can take off any that overlap.`,
      );
    }
    tx.audiencesToRefresh.add("table");
    // During set-up everyone sees the list, and a notice's time could hint at who added to it.
    if (table.game.phase !== "setup") await announce(tx, kind, topic);
    return DONE;
  },
});

async function announce(tx: GameTransaction, kind: string, topic: string): Promise<void> {
  const { db, table, now } = tx;
  addAnonymousNotice(tx, say`Someone has added a ${kind}: ${quoted(topic)}.`);
  if (!(await withinLimit(db, { key: `boundary-mail:${table.game.id}`, ...MAILS }, now))) return;
  queueMail(tx, gmOf(table), {
    kind: "notice",
    subject: "the lines and veils have changed",
    text: `Someone has added a ${kind}: ${quoted(topic)}. The whole list is in the game’s menu, under Safety.`,
  });
}

/** Not anonymous: whoever relied on it has to know that it is gone, and whom to ask. */
export const removeBoundary = command({
  does: "take a line or a veil off the list",
  who: "gm",
  input: z.object({ boundaryId: id }),
  async run(tx, me, { boundaryId }) {
    const gone = await tx.db
      .deleteFrom("boundaries")
      .where("id", "=", boundaryId)
      .where("gameId", "=", me.gameId)
      .returning(["kind", "topic"])
      .executeTakeFirst();
    if (!gone) return refuse("refused", "That is no longer on the list.");
    addNotice(tx, say`${occupant(me)} takes the ${gone.kind} ${quoted(gone.topic)} off the list.`);
    return DONE;
  },
});

export type Boundary = Omit<BoundariesTable, "gameId">;

/** Sorted by topic, since the order of adding would hint at who added what. */
export function boundariesOf(gameId: string): RawBuilder<Boundary[]> {
  return sql`(
    select coalesce(json_agg(json_build_object('id', id, 'kind', kind, 'topic', topic)
      order by lower(topic)), '[]')
    from boundaries where game_id = ${gameId})`;
}

export function readBoundaries(db: Db, reader: Reader): Promise<Boundary[]> {
  return selectValue(db, boundariesOf(reader.gameId));
}
