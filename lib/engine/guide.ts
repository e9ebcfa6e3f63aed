import type { Piece } from "./phrase";
import type { Turn } from "./ruleset";
import type { MoveStep, Script } from "./script";
import type { CharacterId, SeatId } from "./seats";

interface Typed {
  type: string;
}

/** A guided story as it stands. It is live: each step that is played changes it. */
export interface GuideStage<State, Event> {
  readonly state: State;
  /** Every event since the game began, less those that were taken back. */
  readonly events: readonly Event[];
  /** The name of the beat that is under way. */
  readonly beat: string;
  /** Whether the newcomer has posted in the story since they were last given a new beat. */
  readonly hasWritten: boolean;
  seat(part: string): SeatId;
}

/** One thing that a scripted seat does. */
export type GuideStep<State, Move> = { by: string } & (
  | (MoveStep<State, Move> & {
      /** Leaves the step out if the rules refuse it, as they may after the newcomer's choices. */
      ifLegal?: boolean;
    })
  /** `spotlight` lists the parts who are to answer. `about` posts in that character's conversation. */
  | { do: "post"; body: string; spotlight?: string[]; about?: CharacterId }
  /** `details` are the stretches of `body` that claim a point each. */
  | { do: "remember"; about: CharacterId; body: string; details: string[] }
);

/** The part of a guided story that teaches one thing. It is over when the newcomer has no turn left. */
export interface Beat<State, Move, Event> {
  /** Stored with a story in progress, so keep it when the prose changes. */
  name: string;
  /** What it teaches. Beats in a row may share one. */
  lesson: string;
  /** What the scripted seats do as it begins. */
  steps(stage: GuideStage<State, Event>): Iterable<GuideStep<State, Move>>;
  /** One short line for the newcomer, about their turn of this kind. */
  coach(kind: string, stage: GuideStage<State, Event>): string | undefined;
}

/** A short story in which a newcomer holds one seat, and scripts hold the rest. */
export interface Guide<State = unknown, Move extends Typed = Typed, Event = Typed> {
  /** For the front page: what playing the game is like, and a few of its cards or dice. */
  inPlay: string;
  pieces: Piece[];
  /** What this story is about. */
  blurb: string;
  minutes: number;
  /** Raise when `opening` changes: it is played once, and each newcomer gets a copy. */
  edition: number;
  /** Set-up and the first scene. It stops with the first beat's turn open. */
  opening: Script<State, Move>;
  /** The newcomer's part. */
  newcomer: string;
  /** The last one ends the story. */
  beats: Beat<State, Move, Event>[];
  /** A scripted seat's answer to a turn. The move is the turn's safe default unless one is given. */
  answer(
    turn: Turn<Move>,
    stage: GuideStage<State, Event>,
  ): { move?: MoveStep<State, Move>["move"]; body?: string } | undefined;
  /** The kinds of the newcomer's turns that take their safe default, since no beat is about them. */
  skips?: string[];
  /** The least that the newcomer's waiting claims are to earn together. Otherwise each earns 1. */
  leastAward?(stage: GuideStage<State, Event>): number;
  /** By part. A scripted seat with none passes. */
  epilogues(stage: GuideStage<State, Event>): Record<string, string | undefined>;
}
