import { quoted } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import { answersRequest } from "../core/handlers";
import { findPc, required } from "../core/lookup";
import { offer } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { refuse } from "../core/refusals";
import { gainExperience } from "../experience/marking";
import type { StringsHandlers, StringsOffer } from "./moves";

export const favourHandlers = {
  "answer-offer": answersRequest("offer", (context, { accept }, { character, from }) => {
    if (accept && context.actor.by !== "self") {
      return refuse("in-person", "Only the player can accept an offer.", "string.on-pc");
    }
    context.record({ type: "offer-answered", character, from, accept });
    if (accept) gainExperience(context, required(findPc(context.state, character)), 1, "the offer");
  }),
} satisfies StringsHandlers;

export const favourPrompts: RequestPrompts<"offer", StringsOffer> = {
  offer: {
    turn: ({ id, from, favour }) => ({
      task: say`answer an offer from ${{ character: from }}`,
      help: say`Do what ${{ character: from }} wants${favour && ` (${quoted(favour)})`} and mark 1 experience, or refuse at no cost.`,
      rule: "string.on-pc",
      blocking: true,
      default: { type: "answer-offer", turn: id, accept: false },
    }),
    offers: ({ id }) =>
      [true, false].map((accept) =>
        offer(
          `${id}:${accept}`,
          accept ? "Do it, and mark experience" : "Refuse",
          "string.on-pc",
          { type: "answer-offer", turn: id, accept },
          [],
          { narration: "Give your answer." },
        ),
      ),
  },
};
