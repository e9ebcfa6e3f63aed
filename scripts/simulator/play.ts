import { MAX_PLAYERS } from "@/lib/engine/limits";
import { seededRandom, type Random } from "@/lib/engine/random";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Actor } from "@/lib/engine/seats";
import type { TableMove } from "@/lib/engine/table-moves";
import { between, chance, newSeed } from "./chance";
import { brief } from "./data";
import { asFailure, Failure } from "./failure";
import { fillFields, fillOffer } from "./fill";
import {
  send,
  type GameRecord,
  type Observer,
  type Position,
  type Seat,
  type SentMove,
  type Typed,
} from "./game";
import { emptyPlatform, randomTableMove, recordPlay, seatAdded, type Platform } from "./platform";
import { chooseAction, randomPlayStyle, type Action, type PlayStyle } from "./players";

const TABLE_MOVE_PERCENT = 12;
/** A game fails as stuck if it goes on for this many moves beyond its intended length. */
const MAX_EXTRA_MOVES = 2000;
/** Every 50th seed uses the audit's `obsession` weights, so any batch of 50 has one such game. */
const OBSESSED_EVERY = 50;

export interface PlayOptions {
  /** From 1 to 8 at random, unless given. More may join later. */
  players?: number;
  /** About how many moves a table plays before it looks for an ending. */
  length?: number;
  /** Table settings; random unless given. */
  options?: unknown;
  /** An absent seat does nothing and is never retired: only defaults answer for it. */
  absent?: (seat: Seat, moves: number) => boolean;
  observer?: Observer;
}

export interface PlayedGame {
  record: GameRecord;
  /** `during` is a move that threw. It is not in the record, whose log and state still agree. */
  failure?: Failure & { during?: SentMove };
}

interface Game {
  ruleset: Ruleset;
  record: GameRecord;
  platform: Platform;
  position: Position;
  random: Random;
  observer?: Observer;
  sending?: SentMove;
}

function randomOptions(ruleset: Ruleset, random: Random): unknown {
  const defaults = ruleset.options.parse({}) as object;
  const filled = ruleset.options.safeParse(fillFields(ruleset.optionFields, defaults, random));
  return filled.success ? filled.data : defaults;
}

function positionOf(ruleset: Ruleset, state: unknown, { seats, retired }: Platform): Position {
  const offers = new Map(seats.map(({ id }) => [id, ruleset.choices(state, id)]));
  return { state, seats, retired, turns: ruleset.turns(state), offers };
}

/** Plays a move if the rules accept it. */
function attempt(game: Game, actor: Actor, move: Typed): boolean {
  const { ruleset, record, platform, position: before } = game;
  const sent = { actor, move, seed: newSeed(game.random) };
  game.sending = sent;
  const result = send(ruleset, before.state, sent);
  game.sending = undefined;
  if (!result.ok) return false;

  const batch = record.moves.push(sent);
  record.state = result.state;
  for (const { events } of result.plays) {
    for (const event of events) record.log.push({ batch, version: ruleset.eventVersion, event });
  }
  for (const play of result.plays) recordPlay(platform, ruleset, play);
  game.position = positionOf(ruleset, result.state, platform);
  game.observer?.(before, sent, result.plays, game.position);
  return true;
}

function sendTableMove(game: Game, move: TableMove): boolean {
  const gm = game.platform.seats[0];
  const seat = move.type === "table/seat-added" ? move.seat : (gm?.id ?? "");
  return attempt(game, { seat, by: "self" }, move);
}

function act(game: Game, action: Action, { examplePercent }: PlayStyle): void {
  const { moves } = game.ruleset;
  if ("turn" in action) {
    const { seat, kind, default: move } = action.turn;
    if (attempt(game, { seat, by: "default" }, moves.parse(move))) return;
    throw new Failure("turns", `The default of a "${kind}" turn was refused.`);
  }
  const actor: Actor = { seat: action.seat, by: "self" };
  const filled = chance(examplePercent, game.random)
    ? undefined
    : moves.safeParse(fillOffer(action.offer, game.random));
  // Fields that are each within bounds may still not fit together.
  if (filled?.success && attempt(game, actor, filled.data)) return;
  if (attempt(game, actor, moves.parse(action.offer.example))) return;
  throw new Failure("offers", `The example ${brief(action.offer.example)} was refused.`);
}

function playToTheEnd(game: Game, { players, length, absent }: PlayOptions): void {
  const { ruleset, record, platform, random } = game;
  const style = randomPlayStyle(ruleset, random, length, record.seed % OBSESSED_EVERY === 0);
  const isAbsent = (seat: Seat): boolean => absent?.(seat, record.moves.length) ?? false;

  const starters = players ?? between(1, MAX_PLAYERS, random);
  for (let seat = 0; seat <= starters; seat++) {
    if (!sendTableMove(game, seatAdded(seat === 0 ? "gm" : "player", random))) {
      throw new Failure("stuck", `Seat ${seat + 1} was refused before play began.`);
    }
  }

  // Refused table moves count too, so that the loop ends whatever the ruleset does.
  for (let tries = 0; ruleset.phase(record.state) !== "over"; tries++) {
    if (tries > style.length + MAX_EXTRA_MOVES) {
      throw new Failure("stuck", `The game was not over after ${record.moves.length} moves.`);
    }
    const active = platform.seats.filter((seat) => !seat.quiet && !isAbsent(seat));
    const action = chance(TABLE_MOVE_PERCENT, random)
      ? undefined
      : chooseAction(game.position, active, tries, style, random);
    if (action) act(game, action, style);
    else
      sendTableMove(game, randomTableMove(platform, ruleset.cast(record.state), isAbsent, random));
  }
}

/** Plays one whole game from `choices` alone. The same seed always gives the same game. */
export function playGame(ruleset: Ruleset, seed: number, settings: PlayOptions = {}): PlayedGame {
  const random = seededRandom(seed);
  const options = ruleset.options.parse(settings.options ?? randomOptions(ruleset, random));
  const record: GameRecord = {
    ruleset: ruleset.id,
    seed,
    options,
    moves: [],
    log: [],
    state: null,
  };
  let game: Game | undefined;
  try {
    record.state = ruleset.initial(options);
    const platform = emptyPlatform();
    const position = positionOf(ruleset, record.state, platform);
    game = { ruleset, record, platform, position, random, observer: settings.observer };
    playToTheEnd(game, settings);
    return { record };
  } catch (error) {
    return { record, failure: Object.assign(asFailure(error), { during: game?.sending }) };
  }
}
