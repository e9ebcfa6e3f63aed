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
import { emptyPlatform, notePlay, seatAdded, someTableMove, type Platform } from "./platform";
import { someIntent, someTemper, type Intent, type Temper } from "./players";

const TABLE_MOVE_PERCENT = 12;
/** How long a table may go on trying to end its game. */
const OVERTIME = 2000;
/** Going by the seed, and not by chance, puts an obsessed table in every batch of this many. */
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

function someOptions(ruleset: Ruleset, random: Random): unknown {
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
  for (const play of result.plays) notePlay(platform, ruleset, play);
  game.position = positionOf(ruleset, result.state, platform);
  game.observer?.(before, sent, result.plays, game.position);
  return true;
}

function report(game: Game, move: TableMove): boolean {
  const gm = game.platform.seats[0];
  const seat = move.type === "table/seat-added" ? move.seat : (gm?.id ?? "");
  return attempt(game, { seat, by: "self" }, move);
}

function act(game: Game, intent: Intent, { examplePercent }: Temper): void {
  const { moves } = game.ruleset;
  if ("turn" in intent) {
    const { seat, kind, default: move } = intent.turn;
    if (attempt(game, { seat, by: "default" }, moves.parse(move))) return;
    throw new Failure("turns", `The default of a "${kind}" turn was refused.`);
  }
  const actor: Actor = { seat: intent.seat, by: "self" };
  const filled = chance(examplePercent, game.random)
    ? undefined
    : moves.safeParse(fillOffer(intent.offer, game.random));
  // Fields that are each within bounds may still not fit together.
  if (filled?.success && attempt(game, actor, filled.data)) return;
  if (attempt(game, actor, moves.parse(intent.offer.example))) return;
  throw new Failure("offers", `The example ${brief(intent.offer.example)} was refused.`);
}

function playToTheEnd(game: Game, { players, length, absent }: PlayOptions): void {
  const { ruleset, record, platform, random } = game;
  const temper = someTemper(ruleset, random, length, record.seed % OBSESSED_EVERY === 0);
  const isAbsent = (seat: Seat): boolean => absent?.(seat, record.moves.length) ?? false;

  const starters = players ?? between(1, MAX_PLAYERS, random);
  for (let seat = 0; seat <= starters; seat++) {
    if (!report(game, seatAdded(seat === 0 ? "gm" : "player", random))) {
      throw new Failure("stuck", `Seat ${seat + 1} was refused before play began.`);
    }
  }

  // Refused table moves count too, so that the loop ends whatever the ruleset does.
  for (let tries = 0; ruleset.phase(record.state) !== "over"; tries++) {
    if (tries > temper.length + OVERTIME) {
      throw new Failure("stuck", `The game was not over after ${record.moves.length} moves.`);
    }
    const active = platform.seats.filter((seat) => !seat.quiet && !isAbsent(seat));
    const intent = chance(TABLE_MOVE_PERCENT, random)
      ? undefined
      : someIntent(game.position, active, tries, temper, random);
    if (intent) act(game, intent, temper);
    else report(game, someTableMove(platform, ruleset.cast(record.state), isAbsent, random));
  }
}

/** Plays one whole game from `choices` alone. The same seed always gives the same game. */
export function playGame(ruleset: Ruleset, seed: number, settings: PlayOptions = {}): PlayedGame {
  const random = seededRandom(seed);
  const options = ruleset.options.parse(settings.options ?? someOptions(ruleset, random));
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
