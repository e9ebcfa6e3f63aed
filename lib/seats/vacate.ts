import { gmOf, isOccupied, type Seat } from "@/lib/game/loaded-game";
import { DONE, type Result } from "@/lib/platform/result";
import { applyMove, applyTableMove } from "@/lib/transaction/apply-move";
import { lapseClaims } from "@/lib/transaction/claims";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";
import { outboxRow } from "@/lib/transaction/outbox-row";
import { goQuiet } from "@/lib/transaction/quiet";
import { isOnOffer, withdrawOffers } from "./invitations";

/** Every ruleset with standing orders offers a move of this type to a seat that has some. */
const CANCEL_ORDERS = "cancel-orders";

/** Removes a seat's occupant, with their tokens, standing orders and queued mail. */
export async function unseat(
  tx: GameTransaction,
  seat: Seat,
  { removed = false } = {},
): Promise<void> {
  if (!isOccupied(seat)) return;
  const { db, now, added } = tx;
  const { member } = seat;
  Object.assign(member, { leftAt: now, removed });
  await db
    .updateTable("members")
    .set({ leftAt: now, removed })
    .where("id", "=", member.id)
    .execute();
  await db.deleteFrom("seatTokens").where("memberId", "=", member.id).execute();
  await db
    .deleteFrom("outbox")
    .where("memberId", "=", member.id)
    .where("status", "=", "pending")
    .execute();
  added.outbox = added.outbox.filter(({ memberId }) => memberId !== member.id);
  tx.audiencesToRefresh.add("table");
  await dropOrders(tx, seat);
}

/**
 * Mails someone whose seat is being taken from them. It goes to their address, since `unseat`
 * deletes mail queued for the member.
 */
export async function notifyOfLostSeat(
  tx: GameTransaction,
  seat: Seat,
  how: string,
): Promise<void> {
  const { db, now, table } = tx;
  const { userId } = seat.member;
  if (!userId || !isOccupied(seat) || table.game.kind !== "real") return;
  const { email } = await db
    .selectFrom("User")
    .select("email")
    .where("id", "=", userId)
    .executeTakeFirstOrThrow();
  const subject = `${table.game.title}: you no longer have a seat`;
  const text = `${how} What you wrote stays in the story, and you will get no more mail from this game.`;
  tx.added.outbox.push(
    outboxRow({ gameId: table.game.id, address: email }, { kind: "notice", subject, text }, now),
  );
}

async function dropOrders(tx: GameTransaction, seat: Seat): Promise<void> {
  if (seat.role === "spectator") return;
  const { ruleset, state } = tx.table;
  const offers = ruleset.choices(state, seat.id).filter(({ type }) => type === CANCEL_ORDERS);
  for (const { example } of offers) {
    // Sent as an order, so that nobody can take the move back.
    await applyMove(tx, { seat: seat.id, by: "order" }, ruleset.moves.parse(example));
  }
  await applyTableMove(tx, { type: "table/seat-vacated", seat: seat.id });
}

/**
 * Empties a seat that has no new occupant yet. A spectator's is retired. A player's goes quiet so
 * that play goes on, unless it is on offer to someone: then its turns stay open until their
 * deadlines.
 */
export async function vacate(
  tx: GameTransaction,
  seat: Seat,
  { removed = false } = {},
): Promise<void> {
  await unseat(tx, seat, { removed });
  if (seat.role === "spectator") await retire(tx, seat);
  if (seat.role === "player" && !(await isOnOffer(tx.db, seat))) await goQuiet(tx, seat);
}

/** Takes an empty seat out of the game for good. */
export async function retire(tx: GameTransaction, seat: Seat): Promise<Result> {
  const { db, now, table } = tx;
  seat.retiredAt = now;
  await db.updateTable("seats").set({ retiredAt: now }).where("id", "=", seat.id).execute();
  await withdrawOffers(db, seat, now);
  if (seat.role !== "player") return DONE;
  await lapseClaims(tx, seat);
  const isOver = table.ruleset.phase(table.state) === "over";
  const told = await applyTableMove(tx, { type: "table/seat-retired", seat: seat.id });
  return isOver ? DONE : told;
}

/**
 * Mails the GM that a player has left. It names nobody, since the player may be deleting their
 * account.
 */
export function reportEmptySeat(tx: GameTransaction, seat: Seat): void {
  if (seat.role !== "player" || tx.table.game.phase === "finished") return;
  queueMail(tx, gmOf(tx.table), {
    kind: "notice",
    subject: "a player has left the table",
    text: "Play goes on, with safe defaults for the empty seat. In the game’s settings you can give it to someone new, or retire it.",
  });
}
