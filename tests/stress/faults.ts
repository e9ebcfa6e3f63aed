import { setTimeout as sleep } from "node:timers/promises";
import { repeatedMails } from "./checks";
import { skipLeases, type Site } from "./site";

export interface FaultContext {
  site: Site;
  /** Counts from 0, so that a fault can pick another victim each time. */
  round: number;
  /** Lets play go on until the condition holds. */
  until(condition: () => boolean): Promise<void>;
  /** Lets play go on for a few moves. */
  playAWhile(): Promise<void>;
}

async function restartPostgres({ site }: FaultContext, how: "fast" | "crash"): Promise<void> {
  await site.postgres.stop(how);
  await sleep(1000);
  await site.postgres.start();
}

/** Each fault breaks one server in the middle of play, and then restores it. */
export const FAULTS: Record<string, (context: FaultContext) => Promise<void>> = {
  async "An instance is killed with SIGKILL"({ site, round, playAWhile }) {
    const victim = site.instances[round % 2 ? 1 : 0];
    await victim.stop("SIGKILL");
    await playAWhile();
    await victim.start();
  },

  "Postgres restarts": (context) => restartPostgres(context, "fast"),

  async "SMTP refuses mail"({ site: { smtp }, round, playAWhile }) {
    if (round % 2) smtp.refuse(535);
    else smtp.refuse(451, { at: "message" });
    await playAWhile();
    smtp.accept();
  },

  "Postgres crashes and recovers": (context) => restartPostgres(context, "crash"),

  async "SMTP is down"({ site: { smtp }, playAWhile }) {
    await smtp.stop();
    await playAWhile();
    await smtp.start();
  },

  async "SMTP keeps mail, then drops the line"({ site: { smtp }, until, playAWhile }) {
    const before = repeatedMails(smtp.received);
    smtp.hangUp();
    await playAWhile();
    await until(() => repeatedMails(smtp.received) > before);
    smtp.accept();
  },

  async "The push service refuses, then hangs"({ site: { push }, playAWhile }) {
    push.refuse(503);
    await playAWhile();
    push.hang();
    await playAWhile();
    push.accept();
  },

  async "Both instances are killed between sending mail and recording it"({ site, until }) {
    const enough = site.smtp.received.length + 3;
    site.smtp.stall();
    await until(() => site.smtp.received.length >= enough);
    await restartInstances(site);
  },
};

/**
 * Kills both instances, so that every outbox lease can safely be ended.
 * SMTP and the push service accept again too.
 */
export async function restartInstances(site: Site): Promise<void> {
  await Promise.all(site.instances.map((instance) => instance.stop("SIGKILL")));
  site.smtp.accept();
  site.push.accept();
  await skipLeases(site);
  await Promise.all(site.instances.map((instance) => instance.start()));
}
