import { byPc } from "../core/handlers";
import { offer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { Pc } from "../core/state";
import type { HarmHandlers, HarmOffer } from "./moves";

const RULE = "darkest.script";

export const darkestHandlers = {
  "leave-darkest": byPc((context, _, pc) =>
    pc.isDarkest
      ? context.record({ type: "darkest-left", character: pc.id })
      : refuse("not-darkest", "You are not your Darkest Self.", RULE),
  ),
} satisfies HarmHandlers;

const COME_BACK: HarmOffer = offer(
  "sheet:darkest",
  "Come back to yourself",
  RULE,
  { type: "leave-darkest" },
  [],
  {
    narration: "Show how the way out was met. The MC can overrule it.",
  },
);

export function darkestOffers(pc: Pc): HarmOffer[] {
  return pc.isDarkest ? [COME_BACK] : [];
}
