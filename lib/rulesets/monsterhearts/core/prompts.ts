import type { Turn } from "@/lib/engine/ruleset";
import type { RuleName, TurnKind } from "./names";
import type { MhOffer } from "./offers";
import type { RequestOf } from "./requests";
import type { Question, Roll } from "./roll-state";
import type { Request, State } from "./state";
import type { Typed } from "./typed";

export interface MhTurn<Sent> extends Turn<Sent> {
  kind: TurnKind;
  rule: RuleName;
}

/** A prompt's part of its turn. The optional fields override what `turns` fills in. */
export type TurnDetails<Sent> = Pick<MhTurn<Sent>, "task" | "help" | "rule" | "default"> &
  Partial<Pick<MhTurn<Sent>, "blocking" | "audience" | "thread" | "scene">>;

/** One kind of turn: what it says, and the offers that answer it. */
export interface Prompt<Subject, Offered extends MhOffer<Typed>> {
  turn(subject: Subject, state: State): TurnDetails<Offered["example"]>;
  offers(subject: Subject, state: State): Offered[];
}

export type RequestPrompts<Kind extends Request["kind"], Offered extends MhOffer<Typed>> = {
  [Each in Kind]: Prompt<RequestOf<Each>, Offered>;
};

export type QuestionOf<Kind extends Question["kind"]> = Extract<Question, { kind: Kind }>;

/** A question that a roll is waiting on. `id` is its turn's. */
export interface OpenQuestion<Kind extends Question["kind"] = Question["kind"]> {
  id: string;
  roll: Roll;
  question: QuestionOf<Kind>;
}

export type QuestionPrompts<Kind extends Question["kind"], Offered extends MhOffer<Typed>> = {
  [Each in Kind]: Prompt<OpenQuestion<Each>, Offered>;
};
