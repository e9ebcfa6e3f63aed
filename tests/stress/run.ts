import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "@/lib/engine/random";
import { rulesets } from "@/lib/rulesets/registry";
import { Problem } from "@/scripts/launcher/project.mjs";
import { addDevice } from "@/tests/support/push";
import {
  corrupt,
  digestOf,
  makeNewer,
  provokeErrors,
  tickPastCorruption,
  tryToPlay,
} from "./broken-games";
import { clientOf } from "./client";
import type { Evidence } from "./evidence";
import { FAULTS, restartInstances } from "./faults";
import { createStressGame, PROSE_MARKER, type StressGame } from "./games";
import { readStored } from "./gather";
import { playGame, type Play } from "./play";
import type { Figures } from "./report";
import { callTick, skipBackOff, startSite, type Site } from "./site";

export interface Size {
  games: number;
  moves: number;
  /** How often each fault is injected. */
  rounds: number;
  /** After this long the run gives up and fails. It measures no speed. */
  minutes: number;
}

export const FULL: Size = { games: 50, moves: 5000, rounds: 4, minutes: 30 };
export const SHORT: Size = { games: 6, moves: 150, rounds: 1, minutes: 5 };

interface Outcome {
  evidence: Evidence;
  figures: Figures;
}

export async function runStress(size: Size, stopping: AbortSignal): Promise<Outcome> {
  const ending = new AbortController();
  const { signal } = ending;
  setMaxListeners(0, signal);
  const tooLong = new Problem(`The run was not over after ${size.minutes} minutes.`);
  setTimeout(() => ending.abort(tooLong), size.minutes * 60_000).unref();
  stopping.addEventListener("abort", () => ending.abort());
  const site = await startSite();
  try {
    return await stress(site, size, signal);
  } catch (error) {
    const lastLines = site.instances.flatMap((each) => each.output().split("\n").slice(-6));
    if (!stopping.aborted) console.error(`The instances last said:\n${lastLines.join("\n")}`);
    throw error;
  } finally {
    ending.abort();
    await site.close();
  }
}

async function stress(site: Site, size: Size, signal: AbortSignal): Promise<Outcome> {
  const { services } = site;
  const played: Figures["games"] = {};
  const rulesetAt = (at: number): string => rulesets[at % rulesets.length]?.id ?? "";
  const games: StressGame[] = [];
  for (let at = 0; at < size.games; at++) {
    games.push(await createStressGame(services, rulesetAt(at)));
    played[rulesetAt(at)] = (played[rulesetAt(at)] ?? 0) + 1;
  }
  const endpoints: string[] = [];
  for (const seat of games.flatMap((game) => game.apiSeats)) {
    endpoints.push((await addDevice(services, site.push, seat, seat.email)).subscription.endpoint);
  }
  const [broken, newer] = [
    await createStressGame(services, rulesetAt(0)),
    await createStressGame(services, rulesetAt(1)),
  ];
  await corrupt(services.db, broken);
  await makeNewer(services.db, newer);
  const before = await digestOf(services.db, newer);

  const client = clientOf(site.instances, signal);
  const random = seededRandom(1);
  const play: Play = { client, random, submits: [], moves: 0, latencies: [], isOver: false };
  const start = performance.now();
  const [faults] = await Promise.all([
    injectFaults(site, size, play, signal),
    keepTicking(site, play, signal),
    ...games.map((game) => playGame(play, game)),
  ]);
  const seconds = (performance.now() - start) / 1000;

  console.log("Play is over. Sending the last mail, and checking…");
  // An outage may have left mail leased to a live instance, and only a dead one's lease can be ended.
  await restartInstances(site);
  await skipBackOff(site);
  await (await callTick(site.instances[1], signal)).text();
  const stored = await readStored(site, games);
  const tick = await tickPastCorruption(site, broken, games, signal);
  const statuses = await tryToPlay(site, newer);
  const sessionToken = await provokeErrors(site, broken);
  await Promise.all(site.instances.map((instance) => instance.stop()));

  const apiSeats = [...games, broken, newer].flatMap((game) => game.apiSeats);
  const personal = apiSeats.flatMap(({ token, email }) => [token, email]);
  return {
    figures: {
      games: played,
      faults,
      retries: client.retries,
      latencies: play.latencies,
      seconds,
    },
    evidence: {
      ...stored,
      target: size.moves,
      submits: play.submits,
      tick,
      newer: { statuses, before, after: await digestOf(services.db, newer) },
      logs: {
        output: site.instances.map((instance) => instance.output()).join("\n"),
        markers: [PROSE_MARKER, sessionToken, ...site.secrets, ...endpoints, ...personal],
      },
    },
  };
}

/** Injects the faults evenly among the moves, and ends play when both are done. */
async function injectFaults(
  site: Site,
  size: Size,
  play: Play,
  signal: AbortSignal,
): Promise<Figures["faults"]> {
  async function until(condition: () => boolean): Promise<void> {
    while (!condition())
      await sleep(20, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
  const spacing = size.moves / (size.rounds * Object.keys(FAULTS).length);
  const playMoves = (moves: number): Promise<void> => {
    const enough = play.moves + moves;
    return until(() => play.moves >= enough);
  };
  const injected: Figures["faults"] = {};
  let due = spacing / 2;
  for (let round = 0; round < size.rounds; round++) {
    for (const [name, fault] of Object.entries(FAULTS)) {
      await until(() => play.moves >= due);
      console.log(`Move ${play.moves}: ${name}`);
      await fault({ site, round, until, playAWhile: () => playMoves(spacing / 3) });
      injected[name] = round + 1;
      // Play must be under way again before the next fault.
      due = Math.max(due + spacing, play.moves + spacing / 3);
    }
  }
  await until(() => play.moves >= size.moves);
  // SMTP and push fail for the last moves, so that the turns left open are those whose mail and
  // pushes had to be retried.
  site.smtp.hangUp();
  site.push.refuse(503);
  await playMoves(size.games * 2);
  play.isOver = true;
  return injected;
}

/**
 * Calls the tick on both instances at once, every second.
 * In an outage the calls fail, as real ones would.
 */
async function keepTicking(site: Site, play: Play, signal: AbortSignal): Promise<void> {
  const tick = (): Promise<unknown> =>
    Promise.allSettled(site.instances.map(async (each) => (await callTick(each, signal)).text()));
  while (!play.isOver && !signal.aborted) {
    await skipBackOff(site).then(tick, () => undefined);
    await sleep(1000);
  }
}
