import type { Offer } from "@/lib/engine/offer";
import { seededRandom } from "@/lib/engine/random";
import type { LoggedEvent } from "@/lib/engine/replay";
import type { Ruleset, Turn } from "@/lib/engine/ruleset";
import type { Actor, PlayingRole, SeatId } from "@/lib/engine/seats";
import { step, type Play, type Stepped } from "@/lib/engine/step";
import { frozen } from "./data";

export interface Typed {
  type: string;
}

export interface Seat {
  id: SeatId;
  role: PlayingRole;
  /** 0 for the GM, then 1, 2… in the order of joining. */
  number: number;
  quiet: boolean;
}

/** A move as it was sent. `seed` is for whatever it draws, so each move can be repeated alone. */
export interface SentMove {
  actor: Actor;
  move: Typed;
  seed: number;
}

/** A whole game, as it is saved in a fixture. A move's batch is its place in `moves`, from 1. */
export interface GameRecord {
  ruleset: string;
  seed: number;
  options: unknown;
  moves: SentMove[];
  log: LoggedEvent[];
  state: unknown;
}

/** The game between two moves. */
export interface Position {
  state: unknown;
  seats: readonly Seat[];
  retired: readonly SeatId[];
  turns: Turn[];
  offers: Map<SeatId, Offer[]>;
}

/** Called after every accepted move. Throws to fail the game. */
export type Observer = (before: Position, sent: SentMove, plays: Play[], after: Position) => void;

export function send(
  ruleset: Ruleset,
  state: unknown,
  { actor, move, seed }: SentMove,
): Stepped<unknown, Typed, Typed> {
  return step(ruleset, state, actor, move, seededRandom(seed));
}

/** The same rules, with every state, move and event frozen before a function can change it. */
export function withFrozenData(ruleset: Ruleset): Ruleset {
  return {
    ...ruleset,
    initial: (options) => frozen(ruleset.initial(frozen(options))),
    decide: (state, actor, move, random) =>
      ruleset.decide(state, Object.freeze(actor), frozen(move), random),
    evolve: (state, event) => frozen(ruleset.evolve(state, frozen(event))),
  };
}
