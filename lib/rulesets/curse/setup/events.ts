import type { SeatId } from "@/lib/engine/seats";
import type { CharacterContext } from "../characters/events";
import type { MoveContext, RecordedBy } from "../core/context";
import type { QuestionKey } from "../core/state";

export type SetupEvent =
  | { type: "answer-proposed"; seat: SeatId; question: QuestionKey; passage: string }
  | { type: "question-settled"; question: QuestionKey; passage: string }
  /** Older logs have no `awaitsScene`, and no `first-scene-opened` to follow it. */
  | { type: "play-started"; awaitsScene?: true };

export type SetupContext = MoveContext<SetupEvent | RecordedBy<CharacterContext>>;
