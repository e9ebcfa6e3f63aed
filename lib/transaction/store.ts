import { isDeepStrictEqual } from "node:util";
import type { Insertable } from "kysely";
import type { GameTables } from "@/db/tables/games";
import type { OpenTurn } from "@/lib/game/loaded-game";
import type { GameTransaction } from "./game-transaction";
import { nextPulses } from "./pulses";
import { writeRows } from "./write-rows";

export type StoredRequest = Insertable<GameTables["requests"]>;

/** How many events there are between checkpoints. */
export const CHECKPOINT_EVERY = 100;

/** Writes the transaction's rows, and the request under its idempotency key, in one statement. */
export async function store(tx: GameTransaction, record?: StoredRequest): Promise<void> {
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
    requests: record ? [record] : [],
    active: by && { memberId: by.member.id, at: now },
    game,
    state,
    keepsCheckpoint: isCheckpointDue(tx),
  });
}

/** The same order as `loadGame`'s. */
function inOrderOfOpening(a: OpenTurn, b: OpenTurn): number {
  return a.openedAt.getTime() - b.openedAt.getTime() || (a.key < b.key ? -1 : 1);
}

/** A new move makes all earlier ones final, so the state before it is safe to replay from. */
function isCheckpointDue({ added, takesBack }: GameTransaction): boolean {
  return !takesBack && added.events.some(({ seq }) => seq % CHECKPOINT_EVERY === 0);
}

/**
 * Whether the stored state has an older version. `loadGame` has then rebuilt it, and it needs
 * saving.
 */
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
