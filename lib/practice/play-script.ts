import { seededRandom } from "@/lib/engine/random";
import type { Script, Stage } from "@/lib/engine/script";
import { loadGame } from "@/lib/game/load-game";
import type { Game, LoadedGame } from "@/lib/game/loaded-game";
import { withoutWriteLimits } from "@/lib/limits/text";
import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { createGame } from "@/lib/seats/create-game";
import { takeNewSeat } from "@/lib/seats/join-game";
import { transactUnseated } from "@/lib/transaction/transact";
import { playStep, unwrap, type StepContext } from "./play-step";

export interface ScriptRun {
  ruleset: string;
  script: Script;
  kind: Game["kind"];
  /** The account that holds every seat. */
  userId: string;
  /** The id for the game. By default it is random. */
  gameId?: string;
}

/**
 * Plays a script through the real commands, and returns the game as it then is. It throws if a step
 * fails, so pass a `db` that is a transaction.
 */
export async function playScript(outer: Services, run: ScriptRun): Promise<LoadedGame> {
  const { script, userId } = run;
  const services: Services = {
    ...outer,
    random: seededRandom(script.seed),
    settings: withoutWriteLimits(outer.settings),
  };
  const gameId = await createWithSeats(services, run);
  const reload = async (): Promise<LoadedGame> =>
    found(await loadGame(services.db, gameId), "its game");
  let table = await reload();

  const parts = Object.keys(script.parts);
  const stage: Stage<unknown> = {
    get state() {
      return table.state;
    },
    seat: (part) => found(table.seats[parts.indexOf(part)], `the part “${part}”`).id,
    character: (name) =>
      found(
        table.characters.find((character) => character.name === name),
        `the character “${name}”`,
      ).id,
  };

  let number = 0;
  for (const step of script.steps(stage)) {
    number++;
    const caller = { gameId, userId, seatId: stage.seat(step.by) };
    const context: StepContext = { services, table, caller };
    await playStep(context, step).catch((cause: unknown) => {
      const what = step.do === "move" ? step.move.type : step.do;
      const why = cause instanceof Error ? cause.message : String(cause);
      const where = `“${script.title}” broke at step ${number} (${step.by}: ${what})`;
      throw new Error(`${where}. ${why}`, { cause });
    });
    table = await reload();
  }
  await markAsHistory(services, table);
  return table;
}

function found<Value>(value: Value | null | undefined, what: string): Value {
  if (!value) throw new Error(`A script can't find ${what}.`);
  return value;
}

async function createWithSeats(services: Services, run: ScriptRun): Promise<string> {
  const { ruleset, script, kind, userId } = run;
  const [gm = "", ...players] = Object.values(script.parts);
  const request = { ruleset, title: script.title, name: gm, options: script.options };
  const { gameId } = unwrap(await createGame(services, userId, request, kind, run.gameId));
  const seated = await transactUnseated(services, gameId, async (tx) => {
    for (const name of players) unwrap(await takeNewSeat(tx, "player", { userId, name }));
    return DONE;
  });
  unwrap(seated);
  return gameId;
}

/** Makes the script's moves look old: marks them read, and stops the last from being taken back. */
async function markAsHistory({ db }: Services, { game, seats }: LoadedGame): Promise<void> {
  const members = seats.map(({ member }) => member.id);
  const readMarks = JSON.stringify({ story: game.lastEntry });
  await db.updateTable("members").set({ readMarks }).where("id", "in", members).execute();
  await db.deleteFrom("requests").where("memberId", "in", members).execute();
  await db.updateTable("games").set({ reversibleBy: null }).where("id", "=", game.id).execute();
}
