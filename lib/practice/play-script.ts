import { seededRandom } from "@/lib/engine/random";
import type { Script, Stage } from "@/lib/engine/script";
import { loadGame } from "@/lib/game/load-game";
import type { Game, LoadedGame } from "@/lib/game/loaded-game";
import { DONE } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { createGame } from "@/lib/seats/create-game";
import { sitDown } from "@/lib/seats/join-game";
import { transactUnseated } from "@/lib/transaction/transact";
import { performStep, succeeded, type Performer } from "./play-step";

export interface Production {
  ruleset: string;
  script: Script;
  kind: Game["kind"];
  /** Who holds every seat. */
  userId: string;
}

/**
 * Plays a script through the real commands, and returns the table as it leaves it. It throws if a
 * step fails, so `world.db` should be a transaction.
 */
export async function playScript(outside: Services, production: Production): Promise<LoadedGame> {
  const { script, userId } = production;
  const services: Services = {
    ...outside,
    random: seededRandom(script.seed),
    settings: { ...outside.settings, writesPerMinute: Infinity },
  };
  const gameId = await seatParts(services, production);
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
    const performer: Performer = { services, table, caller };
    await performStep(performer, step).catch((cause: unknown) => {
      const what = step.do === "move" ? step.move.type : step.do;
      const why = cause instanceof Error ? cause.message : String(cause);
      const where = `“${script.title}” broke at step ${number} (${step.by}: ${what})`;
      throw new Error(`${where}. ${why}`, { cause });
    });
    table = await reload();
  }
  await tidyUp(services, table);
  return table;
}

function found<Value>(value: Value | null | undefined, what: string): Value {
  if (!value) throw new Error(`A script can't find ${what}.`);
  return value;
}

async function seatParts(services: Services, production: Production): Promise<string> {
  const { ruleset, script, kind, userId } = production;
  const [gm = "", ...players] = Object.values(script.parts);
  const request = { ruleset, title: script.title, name: gm, options: script.options };
  const { gameId } = succeeded(await createGame(services, userId, request, kind));
  const seated = await transactUnseated(services, gameId, async (tx) => {
    for (const name of players) succeeded(await sitDown(tx, "player", { userId, name }));
    return DONE;
  });
  succeeded(seated);
  return gameId;
}

/** What a script did is history: nothing of it is unread, and none of it can be taken back. */
async function tidyUp({ db }: Services, { game, seats }: LoadedGame): Promise<void> {
  const members = seats.map(({ member }) => member.id);
  const readMarks = JSON.stringify({ story: game.lastEntry });
  await db.updateTable("members").set({ readMarks }).where("id", "in", members).execute();
  await db.deleteFrom("requests").where("memberId", "in", members).execute();
  await db.updateTable("games").set({ reversibleBy: null }).where("id", "=", game.id).execute();
}
