import type { Evolvers } from "../core/chapter";
import type { SetupEvent } from "./events";

export const evolvers: Evolvers<SetupEvent> = {
  "answer-proposed"({ seat, question, passage }, draft) {
    draft.state.serial++;
    const others = draft.edit("questions")[question].proposals.filter((one) => one.seat !== seat);
    draft.edit("questions")[question].proposals = [...others, { seat, passage }];
  },
  "question-settled"({ question, passage }, draft) {
    draft.state.serial++;
    draft.edit("questions")[question].answer = passage;
  },
  "play-started"({ awaitsScene }, draft) {
    if (awaitsScene) draft.state.awaitsScene = true;
    draft.state.phase = "play";
    for (const question of Object.values(draft.edit("questions"))) question.proposals = [];
  },
};
