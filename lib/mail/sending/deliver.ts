import { randomUUID } from "node:crypto";
import type { Db } from "@/db/connection";
import { logError } from "@/lib/platform/log";
import type { Settings } from "@/lib/platform/settings";
import { DAY } from "@/lib/platform/time";
import { excerpt } from "@/lib/prose/text";
import { letterHtml } from "../letters/html";
import type { Letter } from "../letters/letter";
import { letterText } from "../letters/text";
import { clearFailure, recordFailure } from "../outbox/failures";
import { nameMessage, settle, type Claimed } from "../outbox/queue";
import { tryLater, type Round } from "./round";
import { showMail } from "./shown";
import { faultOf, mayHaveArrived, type Fault } from "./smtp-fault";
import { markWarned } from "./warned";

/** As long as mail servers themselves keep trying a mailbox that says "not now". */
const PATIENCE_MS = 5 * DAY;

export interface Delivery {
  rows: Claimed[];
  messageId: string;
  to: string;
  letter: Letter;
  replyTo?: string;
  headers?: Record<string, string>;
  /** For a practice table: the game that shows it, and whose mail it would have been. */
  practice?: { gameId: string; name: string };
  /** Runs in the transaction that settles the rows, whether they were sent or failed for good. */
  onSettled?(trx: Db): Promise<void>;
}

/**
 * A retry keeps its Message-ID, so that a mailbox which got the first try shows it once. A batch
 * that has since grown takes a new one. But for a digest, only one that never arrived can grow.
 */
export function messageIdFor(rows: Claimed[], { origin }: Settings): string {
  const earlier = rows[0]?.messageId;
  if (earlier && rows.every((row) => row.messageId === earlier)) return earlier;
  return `<${randomUUID()}@${new URL(origin).hostname}>`;
}

/** Sends one mail, outside any transaction, and records what came of it. */
export async function deliver(round: Round, delivery: Delivery): Promise<void> {
  const { services, mail } = round;
  const { rows, messageId, to, letter, practice } = delivery;
  const subject = excerpt(letter.subject, 300);
  const words = { subject, html: letterHtml(letter), text: letterText(letter) };
  if (practice || !mail) {
    const link = letter.blocks.find((block) => block.kind === "button") ?? null;
    const shown = { ...words, link, recipient: practice?.name ?? to, createdAt: services.now() };
    return finish(round, delivery, null, (trx) => showMail(trx, practice?.gameId ?? null, shown));
  }

  const wasInDoubt = rows.some((row) => row.maybeSent);
  await nameMessage(services.db, rows, messageId, wasInDoubt || !round.outage);
  if (round.outage) return tryLater(round, rows, { problem: round.outage });
  const headers = {
    "Auto-Submitted": "auto-generated",
    "X-Auto-Response-Suppress": "OOF, AutoReply",
    ...delivery.headers,
  };
  const from = services.settings.mailFrom;
  try {
    await mail.send({ from, to, replyTo: delivery.replyTo, messageId, headers, ...words });
  } catch (error) {
    const fault = faultOf(error);
    logError(`mail not sent (${fault.kind})`, error, { row: rows[0]?.id ?? "" });
    return recover(round, delivery, fault, wasInDoubt || mayHaveArrived(error));
  }
  await finish(round, delivery, null, (trx) => clearFailure(trx, to));
}

function recover(
  round: Round,
  delivery: Delivery,
  { kind, problem }: Fault,
  maybeSent: boolean,
): Promise<void> {
  const { rows, to } = delivery;
  const now = round.services.now();
  if (kind === "outage") round.outage = problem;
  if (kind === "outage" || kind === "ours") return tryLater(round, rows, { problem, maybeSent });

  const deferredAt = rows.find((row) => row.deferredAt)?.deferredAt ?? now;
  if (kind === "deferred" && now.getTime() - deferredAt.getTime() < PATIENCE_MS) {
    return tryLater(round, rows, { problem, deferredAt, maybeSent });
  }
  return finish(round, delivery, problem, (trx) => recordFailure(trx, to, problem, now));
}

async function finish(
  { services, tally }: Round,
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
  tally[status] += rows.length;
}
