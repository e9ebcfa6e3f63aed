import type { StoredOptions } from "./ruleset";
import type { CharacterId, SeatId } from "./seats";

/** The game as a script finds it before each step. Parts are the script's names for its seats. */
export interface Stage<State> {
  readonly state: State;
  seat(part: string): SeatId;
  /** By their name. */
  character(name: string): CharacterId;
}

interface Words {
  body?: string;
  /** As the narrator, instead of as the seat's character. */
  narrator?: boolean;
}

/** Fields left out are those of the example in the seat's offer of that type. */
type MoveOutline<Move> = Move extends { type: string } ? Pick<Move, "type"> & Partial<Move> : never;

export interface MoveStep<State, Move> extends Words {
  do: "move";
  move: MoveOutline<Move>;
  /** Picks among several offers of the type. */
  subject?: string;
  /**
   * What the prose needs of the state after this move. The cards are shuffled afresh until it holds,
   * so a script outlives a change in how the rules draw. If it never holds, the script fails.
   */
  needs?: { says: string; holds(state: State): boolean };
}

/** One thing that a seat does. Claims name their sentences by a few words from each. */
export type Step<State, Move> = { by: string } & (
  | MoveStep<State, Move>
  | { do: "open-scene"; title: string; chapter?: string; body: string }
  /** `inThread` puts it in the thread that was opened last. */
  | (Words & { do: "post"; body: string; inThread?: boolean })
  /** On the seat's latest post. */
  | { do: "claim"; sentences: string[] }
  | { do: "object"; sentence: string; objection: string }
  /** Every pending claim gets a point, unless its sentence is listed. */
  | { do: "judge"; points?: Record<string, number> }
  /** Every spotlight that the seat has. */
  | { do: "pass" }
);

/** A game that is played from a text, by real moves. */
export interface Script<State = unknown, Move = { type: string }> {
  title: string;
  seed: number;
  options?: StoredOptions;
  /** Each part with its name at the table, the GM first. */
  parts: Record<string, string>;
  steps(stage: Stage<State>): Iterable<Step<State, Move>>;
}

export interface Scripts {
  /** Stops in mid-story, with a decision waiting. */
  practice: Script & { blurb: string };
  /** A finished story. The front page prints its `teaser`. */
  sample?: Script & { teaser: string };
}
