import { logError } from "@/lib/platform/log";
import type { Services } from "@/lib/platform/services";
import type { DiscordTransport } from "../discord/transport";
import { retry, settle, type Claimed, type Setback } from "../outbox/queue";
import type { MailTransport } from "./smtp";

/** What became of the rows that one drain took up. */
export interface Tally {
  sent: number;
  dropped: number;
  failed: number;
  /** Waiting for quiet hours, the gap or a digest. */
  held: number;
  retried: number;
}

/** One drain of the outbox. */
export interface Round {
  services: Services;
  /** `null` in local mode, where mail is shown instead. */
  mail: MailTransport | null;
  discord: DiscordTransport;
  /** Set once our own mail server has failed us. It is not asked again in this round. */
  outage: string | null;
  tally: Tally;
}

export async function drop(
  { services, tally }: Round,
  rows: Claimed[],
  why: string,
): Promise<void> {
  await settle(services.db, rows, "dropped", services.now(), why);
  tally.dropped += rows.length;
}

export async function tryLater(round: Round, rows: Claimed[], setback: Setback): Promise<void> {
  await retry(round.services.db, rows, round.services.now(), setback);
  round.tally.retried += rows.length;
}

/** Runs the work for some rows so that, if it throws, only they are delayed. */
export async function isolated(
  round: Round,
  rows: Claimed[],
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    logError("outbox", error, { row: rows[0]?.id ?? "", game: rows[0]?.gameId ?? "" });
    await tryLater(round, rows, { problem: "Vigil could not prepare this message." });
  }
}
