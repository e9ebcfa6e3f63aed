import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { z } from "zod";
import type { Seat } from "@/lib/game/loaded-game";
import { changedSince, was } from "@/lib/platform/changed-since";
import { DONE, ok, refuse, type Refused, type Result } from "@/lib/platform/result";
import { command, id } from "@/lib/transaction/command";
import { findDeskItem, refreshDesk, updateDeskItem } from "@/lib/transaction/desk-items";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { checkContent, content, contentOf, findUnplayed, GONE, type Content } from "./item";

/** The most unplayed items that a desk holds. */
export const MAX_PREPARED = 100;

const items = z
  .array(content.extend({ kind: z.string().max(40) }))
  .min(1, "can't be none")
  .max(50, "can be at most 50 at a time");

function whyNoRoom({ table }: GameTransaction, more: number): Refused | null {
  if (table.desk.filter(({ isPlayed }) => !isPlayed).length + more <= MAX_PREPARED) return null;
  return refuse("refused", `A desk holds ${MAX_PREPARED} things. Play some, or throw some away.`);
}

/** Puts items on the desk, after what is there. */
async function addToDesk(
  tx: GameTransaction,
  gm: Seat,
  prepared: z.output<typeof items>,
): Promise<Result<{ itemIds: string[] }>> {
  const full = whyNoRoom(tx, prepared.length);
  if (full) return full;
  const { gameId } = gm;
  const rows = [];
  for (const [at, { kind, ...written }] of prepared.entries()) {
    const checked = checkContent(tx.table, kind, written);
    if (!checked.ok) return checked;
    const position = sql<number>`(
      select coalesce(max(position), 0) + ${at + 1} from desk_items where game_id = ${gameId})`;
    const row = { id: randomUUID(), gameId, memberId: gm.member.id, kind, position };
    rows.push({ ...row, ...checked.value, terms: JSON.stringify(checked.value.terms) });
  }
  await tx.db.insertInto("deskItems").values(rows).execute();
  await refreshDesk(tx);
  return ok({ itemIds: rows.map((row) => row.id) });
}

export const prepare = command({
  does: "put scenes, NPCs and moves on the desk",
  who: "gm",
  input: z.object({ items }),
  run: (tx, me, input) => addToDesk(tx, me, input.items),
});

/** Refuses to replace a version that the GM hasn't seen, and shows its words. */
function editedSince(was: string | undefined, present: Content, wanted: Content): Refused | null {
  const refusal = changedSince({ was, present, wanted }, "This was changed meanwhile.");
  const text = [present.title, present.body, present.notes].filter(Boolean).join("\n\n");
  return refusal?.newer ? { ...refusal, newer: { ...refusal.newer, text } } : refusal;
}

/** Replaces all that is written in an unplayed item. */
export const editPrepared = command({
  does: "change something on the desk",
  who: "gm",
  input: z.object({ itemId: id, ...content.shape, was }),
  async run(tx, me, { itemId, was, ...written }) {
    const item = await findUnplayed(tx, itemId);
    if (!item.ok) return item;
    const wanted = checkContent(tx.table, item.value.kind, written);
    if (!wanted.ok) return wanted;
    const stale = editedSince(was, contentOf(item.value), wanted.value);
    if (stale) return stale;
    const terms = JSON.stringify(wanted.value.terms);
    await updateDeskItem(tx, itemId, { ...wanted.value, terms, memberId: me.member.id });
    return DONE;
  },
});

export const discardPrepared = command({
  does: "throw away something on the desk",
  who: "gm",
  input: z.object({ itemId: id, was }),
  async run(tx, _me, { itemId, was }) {
    const item = await findDeskItem(tx, itemId);
    if (!item || item.characterId) return GONE;
    const edit = { was, present: contentOf(item), wanted: null };
    const stale = changedSince(edit, "This was changed meanwhile.");
    if (stale) return { ...stale, message: "This was changed meanwhile. Press again to go ahead." };
    await tx.db.deleteFrom("deskItems").where("id", "=", itemId).execute();
    await refreshDesk(tx);
    return DONE;
  },
});

/** Makes a played scene or move ready again, such as a Challenge that was cancelled. */
export const putBackPrepared = command({
  does: "put something that was played back on the desk",
  who: "gm",
  input: z.object({ itemId: id }),
  async run(tx, _me, { itemId }) {
    const item = await findDeskItem(tx, itemId);
    if (!item || item.characterId) return GONE;
    const full = item.playedAt && whyNoRoom(tx, 1);
    if (full) return full;
    await updateDeskItem(tx, itemId, { playedAt: null });
    return DONE;
  },
});
