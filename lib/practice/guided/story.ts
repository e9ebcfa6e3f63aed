import type { Guide, GuideStage, GuideStep } from "@/lib/engine/guide";
import type { Random } from "@/lib/engine/random";
import { standingEvents, type LoggedEvent } from "@/lib/engine/replay";
import type { GuideProgress, LoadedGame, Seat } from "@/lib/game/loaded-game";
import type { Services } from "@/lib/platform/services";
import type { Scriptable } from "@/lib/transaction/command";
import { beginTransaction } from "@/lib/transaction/game-transaction";
import { runAndStore } from "@/lib/transaction/transact";
import { unwrap } from "../play-step";

export type AnyStep = GuideStep<unknown, { type: string }>;

/** A guided story whose game is locked, for its scripted seats to act in. */
export interface Story {
  /** Its `db` is the transaction that holds the lock. */
  services: Services;
  table: LoadedGame;
  guide: Guide;
  progress: Omit<GuideProgress, "coaching">;
  /** The game's log, which `send` keeps up to date. */
  log: LoggedEvent[];
}

export function seatFor({ guide, table }: Story, part: string): Seat {
  const seat = table.seats[Object.keys(guide.opening.parts).indexOf(part)];
  if (!seat) throw new Error(`A guided story has no part “${part}”.`);
  return seat;
}

export function partOf({ guide, table }: Story, seatId: string): string {
  return Object.keys(guide.opening.parts)[table.seats.findIndex(({ id }) => id === seatId)] ?? "";
}

export function stageOf(story: Story): GuideStage<unknown, { type: string }> {
  return {
    get state() {
      return story.table.state;
    },
    get events() {
      return standingEvents(story.table.ruleset, story.log);
    },
    get beat() {
      return story.progress.beat;
    },
    get hasWritten() {
      return story.progress.hasWritten;
    },
    seat: (part) => seatFor(story, part).id,
  };
}

/** Runs a command for a seat and stores it. A refusal is a fault in the script, and throws. */
export async function send<Input>(
  { services, table, log }: Story,
  seat: Seat,
  command: Scriptable<Input, unknown>,
  input: Input,
  random: Random = services.random,
): Promise<void> {
  const tx = beginTransaction({ ...services, random }, services.db, table, seat);
  unwrap(await runAndStore(tx, () => command.within(tx, seat, input)));
  for (const { batch, version, event } of tx.added.events) {
    log.push({ batch, version, event: JSON.parse(event) as LoggedEvent["event"] });
  }
}
