import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { entry } from "../core/entries";
import type { SetupEvent } from "./events";
import { ASKS } from "./questions";

export const describers: Describers<SetupEvent> = {
  "answer-proposed": ({ seat, question, passage }) =>
    entry("setup.questions", say`${{ seat }} proposes an answer to “${ASKS[question]}”`, {
      passage,
    }),
  "question-settled": ({ question, passage }) =>
    entry("setup.questions", say`The GM settles “${ASKS[question]}”`, { passage }),
  "play-started": () => entry("character.deal", ["The cards are dealt, and the story begins."]),
};
