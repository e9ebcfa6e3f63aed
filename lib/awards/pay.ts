import { count, say } from "@/lib/engine/phrase";
import { audienceKeys } from "@/lib/game/audience";
import { spell } from "@/lib/game/loaded-game";
import { DONE, type Result } from "@/lib/platform/result";
import { applyTableMove } from "@/lib/transaction/apply-move";
import { addEntry } from "@/lib/transaction/entries";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";
import { findThread } from "@/lib/transaction/threads";
import type { ConversationPost } from "./claim";

/** What one player has earned in one conversation. */
export interface Earning extends Pick<ConversationPost, "seatId" | "about" | "threadKey"> {
  points: number;
}

/**
 * Adds the points, or takes them back if negative. It shares a transaction with the claim's update,
 * so no claim pays twice.
 */
export function pay(tx: GameTransaction, earning: Earning): Promise<Result> {
  const { seatId: seat, points, about, threadKey: thread } = earning;
  return applyTableMove(tx, { type: "table/awarded", seat, points, about, thread });
}

/** Pays each player once for each conversation, and tells them what they earned. */
export async function payAndTell(tx: GameTransaction, earnings: Earning[]): Promise<Result> {
  const sums = new Map<string, Earning>();
  for (const earning of earnings) {
    const key = `${earning.seatId} ${earning.threadKey}`;
    sums.set(key, { ...earning, points: earning.points + (sums.get(key)?.points ?? 0) });
  }
  for (const sum of sums.values()) {
    const paid = sum.points > 0 ? await pay(tx, sum) : DONE;
    if (!paid.ok) return paid;
    await tell(tx, sum);
  }
  return DONE;
}

async function tell(
  tx: GameTransaction,
  { seatId, about, threadKey, points }: Earning,
): Promise<void> {
  const { table } = tx;
  const { award, gmTitle } = table.ruleset;
  const seat = table.seats.find(({ id }) => id === seatId);
  const thread = await findThread(tx, "key", threadKey);
  if (!seat || !thread) return;
  const earned = count(points, award?.name ?? "point");
  const advice = table.ruleset.awardAdvice?.(table.state, seatId);
  const says =
    points > 0
      ? say`Remembering ${{ character: about }} earned you ${earned}.${advice ? say` ${advice}` : ""}`
      : say`The ${gmTitle} has read what you remember of ${{ character: about }}. It earned no points this time.`;
  const place = { sceneId: thread.sceneId, thread, audience: audienceKeys({ seats: [seatId] }) };
  addEntry(tx, place, { fact: { says, weight: "notice", isAdvice: true } });
  if (points === 0 || table.game.kind !== "real") return;
  queueMail(tx, seat, {
    kind: "notice",
    subject: `you earned ${earned}`,
    text: spell(table, says),
  });
}
