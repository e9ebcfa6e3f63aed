import { isDeepStrictEqual } from "node:util";
import type { Insertable } from "kysely";
import type { GameTables } from "@/db/tables/games";
import type { OpenTurn } from "@/lib/game/loaded-game";
import type { GameTransaction } from "./game-transaction";
import { nextPulses } from "./pulses";
import { writeRows } from "./write-rows";

export type StoredRequest = Insertable<GameTables["requests"]>;

/** In events. */
export const CHECKPOINT_EVERY = 100;

/** Writes a change, and the receipt for its idempotency key, in one statement. */
export async function store(tx: GameTransaction, receipt?: StoredRequest): Promise<void> {
  const { db, table, added, before, by, now } = tx;
  const closed = before.turns.filter(({ id }) => !table.turns.some((turn) => turn.id === id));
  const altered = table.turns.filter((turn) => !before.turns.some((old) => isSame(old, turn)));
  const news = altered.filter((turn) => !before.turns.some((old) => looksTheSame(old, turn)));
  for (const key of [...closed, ...news].flatMap(({ audience }) => audience)) {
    tx.audiencesToRefresh.add(key);
  }

  const state = table.state === before.state && !isStale(tx) ? undefined : table.state;
  const { game } = table;
  game.playedAt = by ? now : game.playedAt;
  game.stateVersion = table.ruleset.stateVersion;
  game.pulses = nextPulses(tx);
  table.turns.sort(inOrderOfOpening);
  await writeRows(db, {
    ...added,
    turns: altered,
    closedTurns: closed.map(({ id }) => id),
    requests: receipt ? [receipt] : [],
    active: by && { memberId: by.member.id, at: now },
    game,
    state,
    keepsCheckpoint: isCheckpointDue(tx),
  });
}

/** As `loadGame` has them. */
function inOrderOfOpening(a: OpenTurn, b: OpenTurn): number {
  return a.openedAt.getTime() - b.openedAt.getTime() || (a.key < b.key ? -1 : 1);
}

/** A new move makes all that came before it final, so a replay can start from there. */
function isCheckpointDue({ added, takesBack }: GameTransaction): boolean {
  return !takesBack && added.events.some(({ seq }) => seq % CHECKPOINT_EVERY === 0);
}

/** A state of an older shape was rebuilt from the log as it was loaded. */
function isStale({ table }: GameTransaction): boolean {
  return table.game.stateVersion !== table.ruleset.stateVersion;
}

function isSame(a: OpenTurn, b: OpenTurn): boolean {
  return a.id === b.id && isDeepStrictEqual(a, b);
}

/** When someone's reminder went out depends on their mail settings, which no poll may give away. */
function looksTheSame(a: OpenTurn, b: OpenTurn): boolean {
  return isSame(a, { ...b, warnedAt: a.warnedAt });
}
