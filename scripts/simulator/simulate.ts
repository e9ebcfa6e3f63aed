import type { Ruleset } from "@/lib/engine/ruleset";
import { auditOf } from "./audits";
import { checkWholeReplay } from "./check-replay";
import { checksFor, type Coverage } from "./checks";
import { asFailure } from "./failure";
import { withFrozenData } from "./game";
import { playGame, type PlayedGame, type PlayOptions } from "./play";

export interface Batch extends Omit<PlayOptions, "observer"> {
  games: number;
  /** The first game's seed. Each later game has the next number. */
  seed: number;
  /** The batch stops after this many failed games; 5 unless given. */
  maxFailures?: number;
  onGame?: (game: PlayedGame) => void;
}

export interface Report extends Coverage {
  games: number;
  /** Moves that were sent, without the automatic ones that they set off. */
  sent: number;
  failures: Required<PlayedGame>[];
  unreached: { moves: string[]; events: string[] };
}

function checkedGame(ruleset: Ruleset, seed: number, batch: Batch, coverage: Coverage): PlayedGame {
  const game = playGame(ruleset, seed, { ...batch, observer: checksFor(ruleset, seed, coverage) });
  try {
    if (!game.failure) checkWholeReplay(ruleset, game.record);
    return game;
  } catch (error) {
    return { ...game, failure: asFailure(error) };
  }
}

/** Plays a batch of whole games, with every check after every move. */
export function simulate(rules: Ruleset, batch: Batch): Report {
  const ruleset = withFrozenData(rules);
  const coverage: Coverage = { moves: new Map(), events: new Map(), disguises: 0 };
  const failures: Report["failures"] = [];
  let games = 0;
  let sent = 0;

  while (games < batch.games && failures.length < (batch.maxFailures ?? 5)) {
    const { record, failure } = checkedGame(ruleset, batch.seed + games++, batch, coverage);
    sent += record.moves.length;
    if (failure) failures.push({ record, failure });
    batch.onGame?.({ record, failure });
  }

  const unreached = {
    moves: auditOf(ruleset).moveTypes.filter((type) => !coverage.moves.has(type)),
    events: auditOf(ruleset).eventTypes.filter((type) => !coverage.events.has(type)),
  };
  return { ...coverage, games, sent, failures, unreached };
}
