import type { Offer } from "@/lib/engine/offer";
import type { Audit } from "@/lib/engine/ruleset";
import { merged } from "@/lib/rulesets/curse/chapters";
import type { CurseMove } from "@/lib/rulesets/curse/chapters";
import type { MoveOf } from "@/lib/rulesets/curse/core/handlers";
import type { CurseState } from "@/lib/rulesets/curse/core/state";
import { disguise } from "./disguise";
import { faults } from "./faults";

/** Favours Challenges, which fill Banks and lead to Removal Challenges, over moves that don't. */
const weights: Partial<Record<CurseMove["type"], number>> = {
  "call-challenge": 4,
  "call-challenges": 15,
  "challenge-group": 10,
  "open-removal": 40,
  "propose-trade": 200,
  "set-orders": 2,
  "offer-cards": 2,
  "light-candle": 2,
  refresh: 0.3,
  "cancel-challenge": 0.05,
  "set-strain": 0.2,
  "break-rule": 0.2,
  "write-out": 0.3,
  "call-off-removal": 3,
  "edit-character": 0.05,
  "add-npc": 0.3,
  "npc-gateway": 0.3,
  "close-gateway": 6,
  remember: 0.2,
  "ask-to-leave": 0.05,
  "curse-darkness": 0.1,
  "take-cap": 0.3,
  "set-cap": 0.2,
  "correct-pool": 0.1,
  "correct-player": 0.1,
  "correct-character": 0.1,
  "end-session": 0.2,
  "call-choices": 0.1,
  "end-story": 0.01,
};

/** Reaches the bottom of the GM's deck, by filling the pool and spending it all on cards. */
const obsession: Partial<Record<CurseMove["type"], number>> = {
  "break-rule": 40,
  "draw-cards": 200,
  "end-story": 0.01,
  "end-session": 0.1,
  "call-off-removal": 0.1,
};

/** Makes the GM wait for a second full Bank, or Removal Challenges would rarely have two players. */
function promise({ type, example }: Offer): number {
  if (type !== "open-removal") return 1;
  return (example as MoveOf<CurseMove, "open-removal">).characters.length > 1 ? 1 : 0.05;
}

export const audit: Audit<CurseState> = {
  moveTypes: Object.keys(merged("handlers")),
  eventTypes: Object.keys(merged("evolvers")),
  faults,
  disguise,
  weights,
  promise,
  obsession,
};
