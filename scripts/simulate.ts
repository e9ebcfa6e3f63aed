import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { count } from "@/lib/engine/phrase";
import type { Ruleset } from "@/lib/engine/ruleset";
import { findRuleset, rulesets } from "@/lib/rulesets/registry";
import { brief } from "./simulator/data";
import type { GameRecord } from "./simulator/game";
import type { PlayedGame } from "./simulator/play";
import { USUAL_LENGTH } from "./simulator/players";
import { simulate, type Report } from "./simulator/simulate";

const IDS = rulesets.map(({ id }) => id).join(", ");
const PROGRESS_EVERY_MS = 5000;

const HELP = `Plays whole games at random, and checks the rules after every move.

Usage: npm run simulate -- --ruleset ID [--games N] [--seed S] [--length N] [--save DIR]

  --ruleset ID  one of: ${IDS}
  --games N     how many games to play (default 100)
  --seed S      the first game's seed; each later game has the next (default 1)
  --length N    about how many moves pass before a table looks for an ending (default ${USUAL_LENGTH})
  --save DIR    store every passing game in DIR, as JSON
  --help        show this

A failed game is stored under tests/fixtures/ID/, and the run stops at the fifth.
Exits with 1 if a game fails or a type of move or event is never reached, and with 2 on a bad flag.`;

interface Flags {
  ruleset: Ruleset;
  games: number;
  seed: number;
  length: number;
  save?: string;
}

function wholeNumber(flag: string, text: string, min: number): number {
  const max = 2 ** 32 - 1;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
}

function readFlags(): Flags | "help" {
  const { values } = parseArgs({
    options: {
      ruleset: { type: "string" },
      games: { type: "string", default: "100" },
      seed: { type: "string", default: "1" },
      length: { type: "string", default: String(USUAL_LENGTH) },
      save: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return "help";
  const ruleset = findRuleset(values.ruleset ?? "");
  if (!ruleset) throw new Error(`--ruleset must be one of: ${IDS}.`);
  const games = wholeNumber("games", values.games, 1);
  const seed = wholeNumber("seed", values.seed, 0);
  const length = wholeNumber("length", values.length, 10);
  // Make the folder first, so that a bad path fails before the long run.
  if (values.save !== undefined) mkdirSync(values.save, { recursive: true });
  return { ruleset, games, seed, length, save: values.save };
}

function store(folder: string, name: string, record: GameRecord): string {
  const path = join(folder, `${name}-${record.seed}.json`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, `${JSON.stringify(record)}\n`);
  return path;
}

function printFailure({ record, failure }: Required<PlayedGame>, length: number): void {
  const { ruleset, seed, moves } = record;
  const { check, message, cause, during } = failure;
  console.error(`\nSeed ${seed} failed the "${check}" check after ${count(moves.length, "move")}.`);
  console.error(`  ${cause instanceof Error ? cause.stack : message}`);
  console.error(during ? `  During: ${brief(during)}` : `  Last move: ${brief(moves.at(-1))}`);
  console.error(`  Saved: ${store(join("tests", "fixtures", ruleset), "failure", record)}`);
  const flags = `--ruleset ${ruleset} --games 1 --seed ${seed} --length ${length}`;
  console.error(`  Repeat: npm run simulate -- ${flags}\n`);
}

function rarest(counts: Map<string, number>): string {
  const fewest = [...counts].sort(([, a], [, b]) => a - b).slice(0, 5);
  return fewest.map(([type, times]) => `${type} (${times})`).join(", ") || "none";
}

function printReport(report: Report, seconds: number): void {
  const { games, sent, failures, unreached } = report;
  console.log(`${count(games, "game")}, ${count(sent, "move")}, ${seconds.toFixed(1)} s.`);
  console.log(`Failed games: ${failures.length}`);
  console.log(`Disguises that changed a secret: ${report.disguises}`);
  console.log(`Rarest moves: ${rarest(report.moves)}`);
  console.log(`Rarest events: ${rarest(report.events)}`);
  console.log(`Moves never reached: ${unreached.moves.join(", ") || "none"}`);
  console.log(`Events never reached: ${unreached.events.join(", ") || "none"}`);
}

function run({ ruleset, games, seed, length, save }: Flags): boolean {
  const started = performance.now();
  let lastProgress = started;
  let played = 0;
  console.log(`Playing ${count(games, "game")} of ${ruleset.title}, from seed ${seed}.`);

  const onGame = ({ record, failure }: PlayedGame): void => {
    played++;
    if (failure) printFailure({ record, failure }, length);
    else if (save !== undefined) store(save, "game", record);
    if (performance.now() - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = performance.now();
    const secondsLeft = (((lastProgress - started) / played) * (games - played)) / 1000;
    console.log(`${played} of ${games}; about ${Math.ceil(secondsLeft)} s to go.`);
  };
  const report = simulate(ruleset, { games, seed, length, onGame });

  printReport(report, (performance.now() - started) / 1000);
  const { failures, unreached } = report;
  return failures.length + unreached.moves.length + unreached.events.length === 0;
}

function main(): number {
  let flags: Flags | "help";
  try {
    flags = readFlags();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\nSee --help.`);
    return 2;
  }
  if (flags !== "help") return run(flags) ? 0 : 1;
  console.log(HELP);
  return 0;
}

process.exitCode = main();
