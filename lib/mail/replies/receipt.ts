import type { Db } from "@/db/connection";
import { MAX_PROSE } from "@/lib/engine/limits";
import { loadGame } from "@/lib/game/load-game";
import { spell } from "@/lib/game/loaded-game";
import { shorten } from "@/lib/prose/text";
import type { Intent } from "@/lib/transaction/outbox-row";
import type { IncomingMail } from "./incoming";
import { joined, type Cut, type OwnWords } from "./own-words";
import type { ReplyOwner } from "./reply-address";
import { uncovers } from "./uncovers";

/** Smaller files are logos and cryptographic signatures, which nobody meant to post. */
const SMALLEST_ATTACHMENT = 20_000;

/** Part of a reply, to be echoed. A cover that began in another part still hides it. */
export function echoOf(part: string, whole: string): string | undefined {
  const echo = shorten(part, MAX_PROSE);
  return uncovers(whole, echo) ? "[Spoiler]" : echo || undefined;
}

/** With no post to show it on, a signature is returned: the reply may have been typed inside it. */
export function nothingFound(cuts: Cut[]): Intent {
  const cut = joined(cuts.map(({ text }) => text));
  const text = joined([
    "Vigil found nothing to post in your reply. Write above the quoted mail, and attach any picture at the table.",
    cut && "These words were left out, because they looked like a signature or a mail's header.",
  ]);
  return { kind: "receipt", subject: "your reply had no words", text, echo: echoOf(cut, cut) };
}

/**
 * The receipt for a posted reply: any turn that is still open, and anything left out. `null` if
 * there is nothing to say.
 */
export async function receiptFor(
  db: Db,
  owner: ReplyOwner,
  mail: IncomingMail,
  words: OwnWords,
  wasSplit: boolean,
): Promise<Intent | null> {
  const leftOut = words.cuts.find(({ kind }) => kind === "stray")?.text ?? "";
  const table = await loadGame(db, owner.gameId);
  const tasks = (table?.turns ?? [])
    .filter(({ seatId }) => seatId === owner.seatId)
    .flatMap(({ task }) => (table ? [spell(table, task)] : []));
  const remarks = tasks.map((task) => `It is still your turn to ${task}.`);
  if (wasSplit) remarks.push("What you wrote out of character is in table talk.");
  const hasAttachment = mail.attachments.some(({ bytes }) => bytes >= SMALLEST_ATTACHMENT);
  if (hasAttachment) {
    remarks.push("Its attachments were left out. Pictures can be attached at the table.");
  }
  if (leftOut) remarks.push("These words were left out, because they stood with the quoted mail.");
  if (remarks.length === 0) return null;
  const lack = leftOut
    ? "but not all of it"
    : hasAttachment
      ? "without its attachments"
      : "partly in table talk";
  const subject = `your reply is posted, ${tasks.length > 0 ? "and a decision remains" : lack}`;
  const text = remarks.join("\n\n");
  return { kind: "receipt", subject, text, echo: echoOf(leftOut, joined([words.text, leftOut])) };
}
