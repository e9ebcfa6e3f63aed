import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { PASS } from "@/app/api/v1/game";
import type { Evidence, Submit } from "./evidence";

export interface Verdict {
  guarantee: string;
  /** Empty if the guarantee was kept. */
  violations: string[];
}

/** Next's start-up banner, which it prints before any of our code runs. */
const NEXT_BANNER =
  /^\s*(▲ Next\.js |- (Local|Network|Environments): |✓ (Ready in|Starting|Running next\.config))/;
/** Postgres's code for the error that `provokeErrors` causes. */
const CHECK_VIOLATION = '"code":"23514"';

const logLine = z.object({ time: z.iso.datetime(), level: z.string(), what: z.string() });

const unless = (isSo: boolean, violation: string): string[] => (isSo ? [] : [violation]);

export const isConfirmed = ({ statuses }: Submit): boolean => statuses.includes(200);

export function rulesMoves({ submits }: Evidence): Submit[] {
  return submits.filter((submit) => isConfirmed(submit) && submit.type !== PASS);
}

export function repeatedMails(mails: { messageId?: string }[]): number {
  return mails.length - new Set(mails.map(({ messageId }) => messageId)).size;
}

function group<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function movesHappenOnce(evidence: Evidence): string[] {
  const { submits, target } = evidence;
  const posts = group(evidence.postedKeys, String);
  return [
    ...unless(rulesMoves(evidence).length >= target, `Fewer than ${target} moves were confirmed.`),
    ...submits.flatMap((submit) => {
      const times = posts.get(submit.key)?.length ?? 0;
      const told = isConfirmed(submit) ? "confirmed" : "refused";
      const violation = `${submit.type} ${submit.key} was ${told}, and is stored ${times} times.`;
      return unless(times === Number(isConfirmed(submit)), violation);
    }),
  ];
}

function answersAreConsistent({ submits }: Evidence): string[] {
  return submits.flatMap(({ type, key, statuses, repeated = 200 }) => [
    ...unless(
      statuses.every((status) => status === 200 || status === 422),
      `${type} ${key} was answered ${statuses.join(" and ")}.`,
    ),
    ...unless(repeated === 200, `${type} ${key} was confirmed, and then answered ${repeated}.`),
  ]);
}

function logsReplay({ games }: Evidence): string[] {
  return games.flatMap(({ id, state, replayed, lastEvent, events }) => [
    ...unless(isDeepStrictEqual(state, replayed), `Game ${id} replays to another state.`),
    ...unless(
      events.length === lastEvent && events.every((seq, at) => seq === at + 1),
      `Game ${id} should have the events 1 to ${lastEvent}.`,
    ),
  ]);
}

function turnsAreMailed({ openTurns, mails }: Evidence): string[] {
  const arrived = new Set(mails.map(({ to, messageId }) => to + messageId));
  return [
    ...unless(openTurns.length > 0, "No turn was left open."),
    ...openTurns.flatMap(({ id, email, messageIds }) =>
      unless(
        messageIds.some((messageId) => arrived.has(email + messageId)),
        `Turn ${id} is open, and its mail never arrived.`,
      ),
    ),
  ];
}

function turnsArePushed({ turnsToPush, pushes }: Evidence): string[] {
  const arrived = new Set(pushes.map(({ to, tag }) => to + tag));
  return [
    ...unless(turnsToPush.length > 0, "No open turn was owed a push."),
    ...turnsToPush.flatMap(({ id, email, gameId, status }) =>
      unless(
        status === "sent" && arrived.has(`${email}turn:${gameId}`),
        `Turn ${id} is open, and its push never arrived.`,
      ),
    ),
    ...pushes.flatMap(({ tag, isToMember }) => unless(isToMember, `${tag} went to a stranger.`)),
  ];
}

function repeatsKeepTheirId(evidence: Evidence): string[] {
  const arrived = new Set(evidence.mails.map(({ messageId }) => messageId));
  const delivered = evidence.messageIdHistory.filter(({ messageId }) => arrived.has(messageId));
  const named = new Set(delivered.map(({ messageId }) => messageId));
  return [
    ...unless(repeatedMails(evidence.mails) > 0, "No mail was repeated, so nothing was shown."),
    ...[...arrived].flatMap((id) => unless(named.has(id), `${id} belongs to no outbox row.`)),
    ...[...group(delivered, ({ rowId }) => rowId)].flatMap(([row, names]) =>
      unless(names.length === 1, `Outbox row ${row} arrived under ${names.length} Message-IDs.`),
    ),
  ];
}

function corruptionIsContained({ tick }: Evidence): string[] {
  return [
    ...unless(tick.status === 200, `The tick answered ${tick.status}.`),
    ...unless(tick.failed === 1, `The tick failed in ${tick.failed} games, and 1 is corrupt.`),
    ...unless(tick.remindersDue > 0, "No reminder was due."),
    ...unless(tick.remindersLeft === 0, `${tick.remindersLeft} reminders were not sent.`),
  ];
}

function newerGameIsUntouched({ newer: { statuses, before, after } }: Evidence): string[] {
  return [
    ...statuses.flatMap((status) => unless(status === 503, `A request was answered ${status}.`)),
    ...unless(before === after, "Its rows changed."),
  ];
}

function isStructured(line: string): boolean {
  try {
    return logLine.safeParse(JSON.parse(line)).success;
  } catch {
    return NEXT_BANNER.test(line);
  }
}

function logsAreClean({ logs: { output, markers } }: Evidence): string[] {
  const lines = output.split("\n").filter((line) => line.trim());
  return [
    ...unless(output.includes(CHECK_VIOLATION), "The planted error was not logged."),
    ...markers.flatMap((marker) => unless(!output.includes(marker), `The log holds ${marker}.`)),
    ...lines.flatMap((line) => unless(isStructured(line), `Not a log line: ${line.slice(0, 200)}`)),
  ];
}

const CHECKS = {
  "A confirmed move is stored once, and a refused one never": movesHappenOnce,
  "Every move is confirmed or refused, and a repeat is answered as before": answersAreConsistent,
  "Every log replays to its state": logsReplay,
  "Every open turn has had its mail": turnsAreMailed,
  "Every open turn has had its push, and none went astray": turnsArePushed,
  "A repeated mail has the same Message-ID": repeatsKeepTheirId,
  "A corrupt game stops neither the tick nor other games": corruptionIsContained,
  "A game from a newer Vigil gets 503, and nothing is written": newerGameIsUntouched,
  "Logs are JSON lines, with no secrets or prose": logsAreClean,
};

export function judge(evidence: Evidence): Verdict[] {
  return Object.entries(CHECKS).map(([guarantee, check]) => ({
    guarantee,
    violations: check(evidence),
  }));
}
