import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { PASS, type game as gameSchema } from "@/app/api/v1/game";
import { shuffled, type Random } from "@/lib/engine/random";
import { chance, pickIfAny } from "@/scripts/simulator/chance";
import type { Client } from "./client";
import type { Submit } from "./evidence";
import { PROSE_MARKER, type ApiSeat, type StressGame } from "./games";

type GameView = z.infer<typeof gameSchema>;
type Choice = GameView["choices"][number];

export interface Play {
  client: Client;
  random: Random;
  /** Every move that was sent, with what came back. */
  submits: Submit[];
  /** Confirmed moves under a game's rules. An answer to the spotlight is not counted. */
  moves: number;
  /** The time that each confirmed send took. */
  latencies: number[];
  isOver: boolean;
}

/** Plays one game over HTTP alone, two seats at a time, until it finishes or the run is over. */
export async function playGame(play: Play, game: StressGame): Promise<void> {
  let view = await readGame(play, game.gm);
  while (!play.isOver && view.phase !== "finished") {
    if (view.phase === "play" && view.scenes.length === 0) {
      const scene = { key: randomUUID(), title: `A ${PROSE_MARKER} scene` };
      await play.client.ask(game.gm, "/commands/openScene", scene);
    }
    const isAwaited = ({ seatId }: ApiSeat): number =>
      Number(view.turns.some(({ seat }) => seat === seatId));
    const apiSeats = shuffled(game.apiSeats, play.random);
    if (chance(60, play.random)) apiSeats.sort((a, b) => isAwaited(b) - isAwaited(a));
    const after = await Promise.all(apiSeats.slice(0, 2).map((apiSeat) => takeTurn(play, apiSeat)));
    view = after[0] ?? view;
  }
}

async function readGame({ client }: Play, apiSeat: ApiSeat): Promise<GameView> {
  const { status, body } = await client.ask(apiSeat, "");
  if (status !== 200) throw new Error(`Reading a game answered ${status}: ${String(body)}`);
  return body as GameView;
}

async function takeTurn(play: Play, apiSeat: ApiSeat): Promise<GameView> {
  const view = await readGame(play, apiSeat);
  const choice = choose(view.choices, play.random);
  if (!choice) return view;
  // The same move from a second tab has a key of its own, and may be refused as stale.
  const tabs = chance(10, play.random) ? 2 : 1;
  const after = await Promise.all(
    Array.from({ length: tabs }, () => submit(play, apiSeat, choice)),
  );
  return after.find(Boolean) ?? view;
}

/** A move with a warning may end the game, so it is made only when a turn leaves no other. */
function choose(choices: Choice[], random: Random): Choice | undefined {
  const answers = choices.filter(({ turnId, type }) => turnId && type !== PASS);
  const passes = choices.filter(({ type }) => type === PASS);
  const safe = (some: Choice[]): Choice[] => some.filter(({ warning }) => !warning);
  const optional = safe(choices.filter(({ turnId }) => !turnId));
  if (answers.length > 0 && chance(90, random)) {
    return pickIfAny(safe(answers), random) ?? pickIfAny(answers, random);
  }
  if (passes.length > 0 && chance(30, random)) return pickIfAny(passes, random);
  return pickIfAny(optional, random) ?? pickIfAny(passes, random);
}

/** Each move carries a post with its key in it, by which the checks count how often it happened. */
async function submit(
  play: Play,
  apiSeat: ApiSeat,
  { example }: Choice,
): Promise<GameView | undefined> {
  const { client, random } = play;
  const key = randomUUID();
  const request = { key, move: example, body: `The ${PROSE_MARKER} of ${key}` };
  const copies = chance(20, random) ? 2 : 1;
  const answers = await Promise.all(
    Array.from({ length: copies }, () => client.ask(apiSeat, "/moves", request)),
  );
  const confirmed = answers.find(({ status }) => status === 200);
  const repeat = confirmed && chance(10, random) && (await client.ask(apiSeat, "/moves", request));

  play.submits.push({
    key,
    type: example.type,
    statuses: answers.map(({ status }) => status),
    ...(repeat && { repeated: repeat.status }),
  });
  if (confirmed) play.latencies.push(confirmed.ms);
  if (confirmed && example.type !== PASS) play.moves++;
  return confirmed?.body as GameView | undefined;
}
