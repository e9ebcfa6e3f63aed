import type { Db } from "@/db/connection";
import { MAX_PROSE } from "@/lib/engine/limits";
import { loadGame } from "@/lib/game/load-game";
import { spell } from "@/lib/game/loaded-game";
import { shorten } from "@/lib/prose/text";
import type { Intent } from "@/lib/transaction/outbox-row";
import { wantsOnlyWords } from "../letters/words-only";
import type { IncomingMail } from "./incoming";
import { joined, type Cut, type OwnWords } from "./own-words";
import type { ReplyOwner } from "./reply-address";
import { uncovers } from "./uncovers";

/** Smaller files are logos and cryptographic signatures, which nobody meant to post. */
const SMALLEST_ATTACHMENT = 20_000;

export const WELCOME_BACK = "You are back: your turns wait for you again.";

/** Part of a reply, to be echoed. A cover that began in another part still hides it. */
export function echoOf(part: string, whole: string): string | undefined {
  const echo = shorten(part, MAX_PROSE);
  return uncovers(whole, echo) ? "[Spoiler]" : echo || undefined;
}

/** With no post to show it on, a signature is returned: the reply may have been typed inside it. */
export function nothingFound(cuts: Cut[], isBack: boolean): Intent {
  const cut = joined(cuts.map(({ text }) => text));
  const text = joined([
    isBack ? WELCOME_BACK : "",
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
  if (!table) return null;
  const turns = table.turns.filter(({ seatId }) => seatId === owner.seatId);
  const offers = turns.length > 0 ? table.ruleset.choices(table.state, owner.seatId) : [];
  const next = turns.find((turn) => wantsOnlyWords(turn, offers));
  // The letter goes on to the next turn's help, so that turn is named last.
  const tasks = turns
    .toSorted((a, b) => Number(a === next) - Number(b === next))
    .map(({ task }) => spell(table, task));
  const remarks: string[] = [];
  if (wasSplit) remarks.push("What you wrote out of character is in table talk.");
  const hasAttachment = mail.attachments.some(({ bytes }) => bytes >= SMALLEST_ATTACHMENT);
  if (hasAttachment) {
    remarks.push("Its attachments were left out. Pictures can be attached at the table.");
  }
  if (leftOut) remarks.push("These words were left out, because they stood with the quoted mail.");
  if (remarks.length + tasks.length === 0) return null;
  const lack = leftOut
    ? "but not all of it"
    : hasAttachment
      ? "without its attachments"
      : "partly in table talk";
  const subject = `your reply is posted, ${tasks.length > 0 ? "and a decision remains" : lack}`;
  const stillToDo = tasks.map((task) => `It is still your turn to ${task}.`);
  const echo = echoOf(leftOut, joined([words.text, leftOut]));
  // An echo is printed under the text, and must follow the sentence that introduces it.
  if (echo) return { kind: "receipt", subject, text: joined([...stillToDo, ...remarks]), echo };
  const text = joined([...remarks, ...stillToDo]);
  return { kind: "receipt", subject, text, nextTurnId: next?.id };
}
