import type { SeatId } from "@/lib/engine/seats";
import type { CharacterContext } from "../characters/events";
import type { MoveContext, RecordedBy } from "../core/context";
import type { QuestionKey } from "../core/state";

export type SetupEvent =
  | { type: "answer-proposed"; seat: SeatId; question: QuestionKey; passage: string }
  | { type: "question-settled"; question: QuestionKey; passage: string }
  | { type: "play-started" };

export type SetupContext = MoveContext<SetupEvent | RecordedBy<CharacterContext>>;
