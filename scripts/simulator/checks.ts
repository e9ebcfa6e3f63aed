import { pick, seededRandom } from "@/lib/engine/random";
import type { Ruleset } from "@/lib/engine/ruleset";
import { isTableMove } from "@/lib/engine/table-moves";
import { auditOf } from "./audits";
import { checkEntries, type TypeCounts } from "./check-entries";
import { checkOffers, type ParsedOffers } from "./check-offers";
import { checkReplayOfMove, checkStoredState } from "./check-replay";
import { checkMoveInDisguise, checkSecrets, type Disguise } from "./check-secrets";
import { checkTurns } from "./check-turns";
import { checkRepeat, checkUnoffered, type StaleOffers } from "./check-unoffered";
import { same } from "./data";
import { Failure } from "./failure";
import type { Observer } from "./game";

const STORE_EVERY = 8;

export interface Coverage extends TypeCounts {
  /** How many disguised states differed from the real one. If 0, secrets were not tested. */
  disguises: number;
}

/**
 * The checks for one game, whose ruleset should be `withFrozenData`.
 *
 * After every move, in full: the audit's faults; every offer of every seat; every open turn and its
 * default; that someone can act; the replay and the entries of the move's events, through jsonb;
 * and, by freezing, that no state, move or event was changed in place.
 *
 * After every move, on a sample:
 * - Secrets, for one viewer, rotating through the seats and a spectator: their view, turns and
 *   choices, their answers to a few moves, and what they would be shown of the next move.
 * - Moves that are not offered: the last move again; for one seat, another's move, two stale ones
 *   and one out of bounds; one from an unknown seat; two from a retired seat.
 *
 * After every eighth move: the whole state goes through jsonb, and must play the move the same.
 */
export function checksFor(ruleset: Ruleset, seed: number, coverage: Coverage): Observer {
  // A generator of its own, so that a seed gives the same game with or without the checks.
  const random = seededRandom(~seed);
  const usedTurnIds = new Set<string>();
  const stale: StaleOffers = new Map();
  const parsed: ParsedOffers = new Map();
  let disguise: Disguise | undefined;
  let clock = seed;

  return (before, sent, plays, after) => {
    const faults = auditOf(ruleset).faults(after.state);
    if (faults.length > 0) throw new Failure("faults", faults.join(" "));
    checkEntries(ruleset, plays, coverage);
    checkReplayOfMove(ruleset, before, plays, after);
    if (++clock % STORE_EVERY === 0) checkStoredState(ruleset, before, sent, plays, after);
    checkOffers(ruleset, after, random, parsed);
    checkTurns(ruleset, before, after, usedTurnIds, random);

    if (!isTableMove(sent.move)) checkRepeat(ruleset, after, sent.actor.seat, sent.move, random);
    const viewer = after.seats[clock % (after.seats.length + 1)] ?? null;
    const { id } = viewer ?? pick(after.seats, random);
    const refused = checkUnoffered(ruleset, before, after, id, stale, random);

    if (disguise) checkMoveInDisguise(ruleset, disguise, sent);
    disguise = checkSecrets(ruleset, after, viewer, refused, random);
    if (!same(disguise.real, disguise.disguised)) coverage.disguises++;
  };
}
