import { gmOf, isOccupied } from "@/lib/game/loaded-game";
import { SILENT_DAYS, successorsToNotify } from "@/lib/game/succession";
import { queueMail, type GameTransaction } from "@/lib/transaction/game-transaction";

/** Mails those who may now take over from an absent GM, and warns the GM. */
export function notifySuccessors(tx: GameTransaction): void {
  const { table, now } = tx;
  const heirs = successorsToNotify(table).flatMap(({ from, seats }) => (from <= now ? seats : []));
  if (heirs.length === 0) return;
  table.game.heirsToldAt = now;

  const gm = gmOf(table);
  const { gmTitle } = table.ruleset;
  const { name, suspendedAt } = gm.member;
  const absence = suspendedAt
    ? "can't sign in at present"
    : `has been silent for ${SILENT_DAYS} days or more`;
  const why = isOccupied(gm) ? `${name} ${absence}.` : `The ${gmTitle} has left.`;
  for (const heir of new Set(heirs)) {
    tx.audiencesToRefresh.add(`seat:${heir.id}`);
    queueMail(tx, heir, {
      kind: "notice",
      subject: `you can take over as ${gmTitle}`,
      text: `${why} To keep the story going, you can take the game over in its settings.`,
    });
  }
  queueMail(tx, gm, {
    kind: "notice",
    subject: "your table is waiting for you",
    text: `You have been silent for ${SILENT_DAYS} days or more, so someone else at the table can now take over as ${gmTitle}. Post anything, or say that you are away, to keep your seat.`,
  });
}
