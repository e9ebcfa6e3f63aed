import type { Evolvers } from "../core/chapter";
import { withPc } from "../core/update";
import type { ExperienceEvent } from "./events";

export const experienceEvolvers: Evolvers<ExperienceEvent> = {
  "experience-changed": ({ character, amount }, state) =>
    withPc(state, character, ({ experience }) => ({ experience: experience + amount })),
  "highlights-reopened": ({ character, session }, state) =>
    withPc(state, character, () => ({ picking: { session, stats: [] } })),
  highlighted: ({ character, stats, isComplete }, state) =>
    withPc(state, character, ({ picking, highlights }) => {
      const picked = [...picking.stats, ...stats];
      return {
        picking: { ...picking, stats: picked },
        highlights: isComplete ? picked : highlights,
      };
    }),
};
