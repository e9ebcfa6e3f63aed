import type { CurseState, Playing } from "../state";
import { byCharacter, refuse } from "../table";
import type { CurseOffer, Rules } from "../table";
import { difficultyNote, venture, ventureTerms, whyNoVenture } from "./ventures";
import type { Venture } from "./ventures";

const RULE = "between.meditate";

const MEDITATION: Venture = {
  attribute: "focus",
  difficulty: 6,
  task: "quiet the mind",
  purpose: { to: "meditate" },
};

export const meditationRules = {
  meditate: byCharacter((table, { ask }, player) => {
    if (!player.meditated) return venture(table, player, MEDITATION, ask);
    const says = "You have tried that already. You can try again after the GM's next story post.";
    return refuse("meditated", says, RULE);
  }),
} satisfies Rules;

export function meditationOffers(state: CurseState, player: Playing): CurseOffer[] {
  if (player.meditated || whyNoVenture(state, player, "focus")) return [];
  const cost = `${difficultyNote(state, MEDITATION.difficulty)} in Focus; success takes 1 point from the pool`;
  return [
    {
      type: "meditate",
      subject: "between",
      action: ["Quiet your mind"],
      ...ventureTerms(state, cost, []),
      rule: RULE,
      example: { type: "meditate", ask: false },
    },
  ];
}
