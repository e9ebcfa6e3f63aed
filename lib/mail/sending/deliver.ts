import { randomUUID } from "node:crypto";
import type { Db } from "@/db/connection";
import { log, logError } from "@/lib/platform/log";
import { CHOOSE_A_SENDER } from "@/lib/platform/sender";
import type { Settings } from "@/lib/platform/settings";
import { DAY } from "@/lib/platform/time";
import { excerpt } from "@/lib/prose/text";
import { letterHtml } from "../letters/html";
import type { Letter } from "../letters/letter";
import { letterText } from "../letters/text";
import { clearFailure, recordFailure } from "../outbox/failures";
import { recordMessageId, settle, type LeasedRow } from "../outbox/queue";
import { tryLater, type DrainContext } from "./drain-context";
import { showMail } from "./shown";
import { classifySmtpError, mayHaveArrived, refusesSender, type SmtpFailure } from "./smtp-failure";
import { markWarned } from "./warned";

/**
 * How long to retry a mailbox that answers with a temporary error. Mail servers try for as long.
 */
const MAX_DEFERRAL_MS = 5 * DAY;

interface Delivery {
  rows: LeasedRow[];
  messageId: string;
  to: string;
  letter: Letter;
  replyTo?: string;
  headers?: Record<string, string>;
  /**
   * Set for a practice table, whose mail is shown and not sent: the game, and the recipient's name.
   */
  practice?: { gameId: string; name: string };
  /** Runs in the transaction that settles the rows, whether they were sent or failed for good. */
  onSettled?(trx: Db): Promise<void>;
}

/**
 * A retry keeps its Message-ID, so that a mailbox which got the first try shows the mail once. A
 * batch that has gained rows gets a new ID. Digests aside, a batch gains rows only if it certainly
 * never arrived.
 */
export function messageIdFor(rows: LeasedRow[], { origin }: Settings): string {
  const earlier = rows[0]?.messageId;
  if (earlier && rows.every((row) => row.messageId === earlier)) return earlier;
  return `<${randomUUID()}@${new URL(origin).hostname}>`;
}

/** Sends one mail, outside any transaction, and records what came of it. */
export async function deliver(drain: DrainContext, delivery: Delivery): Promise<void> {
  const { services, mail } = drain;
  const { rows, messageId, to, letter, practice } = delivery;
  const subject = excerpt(letter.subject, 300);
  const content = { subject, html: letterHtml(letter), text: letterText(letter) };
  if (practice || !mail) {
    const link = letter.blocks.find((block) => block.kind === "button") ?? null;
    const shown = { ...content, link, recipient: practice?.name ?? to, createdAt: services.now() };
    return finish(drain, delivery, null, (trx) => showMail(trx, practice?.gameId ?? null, shown));
  }

  const mayHaveBeenSent = rows.some((row) => row.maybeSent);
  await recordMessageId(services.db, rows, messageId, mayHaveBeenSent || !drain.outage);
  if (drain.outage) return tryLater(drain, rows, { problem: drain.outage });
  const headers = {
    "Auto-Submitted": "auto-generated",
    "X-Auto-Response-Suppress": "OOF, AutoReply",
    // Postmark replaces the Message-ID unless it is asked not to, and names the row in its bounces.
    "X-PM-KeepID": "true",
    "X-PM-Metadata-row": rows[0]?.id ?? "",
    ...delivery.headers,
  };
  const from = services.settings.mailFrom;
  try {
    await mail.send({ from, to, replyTo: delivery.replyTo, messageId, headers, ...content });
  } catch (error) {
    const failure = classifySmtpError(error);
    logError(`mail not sent (${failure.kind})`, error, { row: rows[0]?.id ?? "" });
    if (refusesSender(error)) log("warn", `The mail server refuses the sender. ${CHOOSE_A_SENDER}`);
    return handleSendFailure(drain, delivery, failure, mayHaveBeenSent || mayHaveArrived(error));
  }
  await finish(drain, delivery, null, (trx) => clearFailure(trx, to));
}

function handleSendFailure(
  drain: DrainContext,
  delivery: Delivery,
  { kind, problem }: SmtpFailure,
  maybeSent: boolean,
): Promise<void> {
  const { rows, to } = delivery;
  const now = drain.services.now();
  if (kind === "outage") drain.outage = problem;
  if (kind === "outage" || kind === "ours") return tryLater(drain, rows, { problem, maybeSent });

  const deferredAt = rows.find((row) => row.deferredAt)?.deferredAt ?? now;
  if (kind === "deferred" && now.getTime() - deferredAt.getTime() < MAX_DEFERRAL_MS) {
    return tryLater(drain, rows, { problem, deferredAt, maybeSent });
  }
  return finish(drain, delivery, problem, (trx) => recordFailure(trx, to, problem, now));
}

async function finish(
  { services, counts }: DrainContext,
  { rows, onSettled }: Delivery,
  problem: string | null,
  record: (trx: Db) => Promise<void>,
): Promise<void> {
  const status = problem === null ? "sent" : "failed";
  await services.db.transaction().execute(async (trx) => {
    await markWarned({ ...services, db: trx }, rows);
    await settle(trx, rows, status, services.now(), problem);
    await record(trx);
    await onSettled?.(trx);
  });
  counts[status] += rows.length;
}
