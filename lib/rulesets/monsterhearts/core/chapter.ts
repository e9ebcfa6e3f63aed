import type { z } from "zod";
import type { MhEntry } from "./entries";
import type { MoveHandlers } from "./handlers";
import type { MhOffer } from "./offers";
import type { QuestionPrompts, RequestPrompts } from "./prompts";
import type { Question } from "./roll-state";
import type { Request, State } from "./state";
import type { OfType, Typed } from "./typed";

/** For each type of event, the state that it leads to. The old state is never changed. */
export type Evolvers<Events extends Typed> = {
  [Type in Events["type"]]: (event: OfType<Events, Type>, state: State) => State;
};

/** For each type of event, its timeline entries. They are written from the event alone. */
export type Describers<Events extends Typed> = {
  [Type in Events["type"]]: (event: OfType<Events, Type>) => MhEntry[];
};

export type IrreversibleEvents<Events extends Typed> = {
  [Type in Events["type"]]?: true | ((event: OfType<Events, Type>) => boolean);
};

/** What a chapter contributes to the ruleset. Its optional offers are listed in `choices.ts`. */
export interface Chapter<Moves extends Typed, Events extends Typed, Context> {
  moves: readonly z.ZodType<Moves>[];
  /** The moves that are allowed during set-up. The rest are refused until play begins. */
  setupMoves: readonly Moves["type"][];
  handlers: Required<MoveHandlers<Moves, Context>>;
  evolvers: Evolvers<Events>;
  describers: Describers<Events>;
  /** The events that keep their move from being taken back, always or on a condition. */
  irreversible: IrreversibleEvents<Events>;
  /** The kinds of turn that the chapter owns: outside a roll, and inside one. */
  requestPrompts: Partial<RequestPrompts<Request["kind"], MhOffer<Typed>>>;
  questionPrompts: Partial<QuestionPrompts<Question["kind"], MhOffer<Typed>>>;
}
