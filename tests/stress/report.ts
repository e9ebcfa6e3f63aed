import { availableParallelism, cpus, loadavg } from "node:os";
import { isConfirmed, repeatedMails, rulesMoves, type Verdict } from "./checks";
import type { Client } from "./client";
import type { Evidence } from "./evidence";

export interface Figures {
  /** How many games of each ruleset were played. */
  games: Record<string, number>;
  /** How often each fault was injected. */
  faults: Record<string, number>;
  retries: Client["retries"];
  latencies: number[];
  seconds: number;
}

const VIOLATIONS_SHOWN = 10;

const number = (value: number): string => Math.round(value).toLocaleString("en");

/** The figures as a Markdown table, and then each check. */
export function report(evidence: Evidence, figures: Figures, verdicts: Verdict[]): string {
  const rows = figureRows(evidence, figures).map((cells) => `| ${cells.join(" | ")} |`);
  const checks = verdicts.flatMap(({ guarantee, violations }) => [
    violations.length === 0 ? `✓ ${guarantee}` : `✗ ${guarantee} (${violations.length} faults)`,
    ...violations.slice(0, VIOLATIONS_SHOWN).map((violation) => `    ${violation}`),
  ]);
  const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), Node ${process.versions.node}`;
  const load = `load average ${loadavg()[1]?.toFixed(1)}`;
  const table = ["| Measure | Figure |", "| --- | --- |", ...rows];
  return ["", `On ${machine}, ${load}:`, "", ...table, "", ...checks].join("\n");
}

function figureRows(evidence: Evidence, figures: Figures): [string, string][] {
  const { submits, games, mails, openTurns, logs } = evidence;
  const { retries, seconds } = figures;
  const moves = rulesMoves(evidence);
  const confirmed = submits.filter(isConfirmed).length;
  const sorted = figures.latencies.toSorted((a, b) => a - b);
  const percentile = (share: number): string =>
    `${number(sorted[Math.floor(sorted.length * share)] ?? 0)} ms`;
  const counts: Record<string, number> = {
    "Answers to the spotlight, confirmed": confirmed - moves.length,
    "Moves refused by the rules": submits.length - confirmed,
    "Sent to both instances at once": submits.filter(({ statuses }) => statuses.length > 1).length,
    "Sent again after being confirmed": submits.filter(({ repeated }) => repeated).length,
    "Tries that met a dead instance": retries.unanswered,
    "Tries that met a 503": retries.unavailable,
    ...figures.faults,
    "Events replayed": games.reduce((sum, { events }) => sum + events.length, 0),
    "Turns open at the end": openTurns.length,
    "Mails received": mails.length,
    "Of those, repeats": repeatedMails(mails),
    "Pushes received": evidence.pushes.length,
    "Log lines searched": logs.output.split("\n").filter(Boolean).length,
  };
  const played = Object.entries(figures.games).map(([ruleset, count]) => `${count} ${ruleset}`);
  const types = new Set(moves.map(({ type }) => type)).size;
  return [
    ["Games played at once", played.join(", ")],
    ["Moves under the rules, confirmed", `${number(moves.length)}, of ${types} types`],
    ["Time of play, faults included", `${number(seconds)} s`],
    ["Confirmed writes a second", (confirmed / seconds).toFixed(1)],
    ["Time to confirm: median, 99th percentile", `${percentile(0.5)}, ${percentile(0.99)}`],
    ...Object.entries(counts).map(([name, count]): [string, string] => [name, number(count)]),
  ];
}
