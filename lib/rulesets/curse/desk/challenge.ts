import { z } from "zod";
import type { PreparedMove } from "@/lib/engine/desk";
import { groupOffers, stepsField } from "../challenge/group";
import { steps, type ChallengeMove } from "../challenge/moves";
import { hiddenField, MIDDLING } from "../challenge/terms";
import { ATTRIBUTE_NAME, valueName } from "../core/cards";
import { flag } from "../core/schemas";
import type { CurseState } from "../core/state";

const terms = z.object({ steps, hidden: flag });
const PREPARED = ["task", ...Object.keys(terms.shape)];

/** A Character Challenge, or up to three in a row. Who takes it is chosen when it is played. */
export const challenge: PreparedMove<CurseState, ChallengeMove> = {
  heading: "Challenges",
  add: "Prepare a Challenge",
  empty: "Line up what stands in their way. You choose who faces it when you play it.",
  title: { label: "Trying to…", placeholder: "force the cellar door" },
  body: { label: "Set out what they face" },
  fields: [stepsField(), hiddenField()],
  terms,
  example: { steps: [{ attribute: "focus", difficulty: MIDDLING, task: "" }], hidden: false },
  summary(prepared) {
    const { steps, hidden } = terms.parse(prepared);
    const tests = steps.map(({ attribute, difficulty, task }) => {
      const test = `${ATTRIBUTE_NAME[attribute]} ${difficulty === "effort" ? "effort" : valueName(difficulty)}`;
      return task ? `${test} to ${task}` : test;
    });
    return `${tests.join(", then ")}${hidden ? " (hidden)" : ""}`;
  },
  offer(state, task, prepared) {
    const [offer] = groupOffers(state);
    if (!offer) return { whyNot: ["Nobody is free to take a Challenge just now."] };
    return {
      ...offer,
      action: ["Call this Challenge"],
      fields: offer.fields.filter(({ name }) => !PREPARED.includes(name)),
      example: { ...offer.example, task, ...terms.parse(prepared) },
      suggested: undefined,
    };
  },
};
