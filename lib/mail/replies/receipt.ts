import type { Db } from "@/db/connection";
import { MAX_PROSE } from "@/lib/engine/limits";
import { loadGame } from "@/lib/game/load-game";
import { spell } from "@/lib/game/loaded-game";
import { shorten } from "@/lib/prose/text";
import type { Intent } from "@/lib/transaction/outbox-row";
import type { IncomingMail } from "./incoming";
import type { ReplyOwner } from "./reply-address";

/** Smaller files are logos and cryptographic signatures, which nobody meant to post. */
const SMALLEST_ATTACHMENT = 20_000;

export const NOTHING_FOUND: Intent = {
  kind: "receipt",
  subject: "your reply had no words",
  text: "Vigil found nothing to post in your reply. Write above the quoted mail, and attach any picture at the table.",
};

/**
 * The receipt for a posted reply: any turn that is still open, and anything left out. `null` if
 * there is nothing to say.
 */
export async function receiptFor(
  db: Db,
  owner: ReplyOwner,
  mail: IncomingMail,
  leftOut?: string,
): Promise<Intent | null> {
  const table = await loadGame(db, owner.gameId);
  const tasks = (table?.turns ?? [])
    .filter(({ seatId }) => seatId === owner.seatId)
    .flatMap(({ task }) => (table ? [spell(table, task)] : []));
  const remarks = tasks.map((task) => `It is still your turn to ${task}.`);
  if (mail.attachments.some(({ bytes }) => bytes >= SMALLEST_ATTACHMENT)) {
    remarks.push("Its attachments were left out. Pictures can be attached at the table.");
  }
  if (leftOut) remarks.push("These words were left out, because they stood with the quoted mail.");
  if (remarks.length === 0) return null;
  const lack = leftOut ? "but not all of it" : "without its attachments";
  const subject = `your reply is posted, ${tasks.length > 0 ? "and a decision remains" : lack}`;
  const text = remarks.join("\n\n");
  return { kind: "receipt", subject, text, echo: leftOut && shorten(leftOut, MAX_PROSE) };
}
