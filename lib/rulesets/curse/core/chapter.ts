import type { z } from "zod";
import type { Draft } from "./draft";
import type { CurseEntry } from "./entries";
import type { MoveHandlers } from "./handlers";

type EventOf<Event, Type> = Extract<Event, { type: Type }>;

/**
 * For each type of event, how it changes the state. An object that an evolver puts into the draft
 * from its event is still shared with the event, so the evolver must not go on to change it.
 */
export type Evolvers<Event extends { type: string }> = {
  [Type in Event["type"]]: (event: EventOf<Event, Type>, draft: Draft) => void;
};

/** For each type of event, its timeline entries. They are written from the event alone. */
export type Describers<Event extends { type: string }> = {
  [Type in Event["type"]]: (event: EventOf<Event, Type>) => CurseEntry[];
};

export type MoveSchema<Move> = z.ZodType<Move> & z.core.$ZodTypeDiscriminable;

/** What a chapter contributes. Its turns and offers are listed in `turns.ts` and `choices.ts`. */
export interface Chapter<Move extends { type: string }, Event extends { type: string }, Context> {
  moves: MoveSchema<Move>[];
  handlers: Required<MoveHandlers<Move, Context>>;
  /** The moves for set-up only, or for both set-up and play. The rest are for play only. */
  phases: Partial<Record<Move["type"], "setup" | "any">>;
  evolvers: Evolvers<Event>;
  describers: Describers<Event>;
  /**
   * The events that keep their move from being taken back, because they draw or reveal something.
   * The answer must not depend on a secret, since a player learns it by trying.
   */
  irreversible: { [Type in Event["type"]]?: true | ((event: EventOf<Event, Type>) => boolean) };
}
