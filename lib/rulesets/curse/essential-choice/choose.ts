import { byPlayer, whyNotInPerson } from "../core/handlers";
import type { HandlerResult, MoveHandlers } from "../core/handlers";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import type { Side } from "../core/removal-state";
import type { CurseState, Player } from "../core/state";
import { answering } from "../requests/requests";
import type { EssentialChoiceContext } from "./events";
import type { EssentialChoiceMove } from "./moves";

function whyNotChoice(state: CurseState, player: Player, choice: Side): CurseRefusal | null {
  if (player.choice) {
    return refuse(
      "chosen",
      "You have made the essential choice, and it is final.",
      "choice.candle",
    );
  }
  if (choice === "curse" || player.wick >= state.options.wick) return null;
  const says = `Your candle has ${player.wick} of its ${state.options.wick} sections of Wick. Fill them all to light it.`;
  return refuse("not-enough-wick", says, "choice.candle");
}

function choose(context: EssentialChoiceContext, player: Player, choice: Side): HandlerResult {
  return (
    whyNotInPerson(context, `choice.${choice}`) ??
    whyNotChoice(context.state, player, choice) ??
    context.record({ type: "choice-made", seat: player.seat, choice })
  );
}

export const choiceHandlers = {
  "curse-darkness": byPlayer((context, _, player) => choose(context, player, "curse")),
  "light-candle": byPlayer((context, _, player) => choose(context, player, "candle")),
} satisfies MoveHandlers<EssentialChoiceMove, EssentialChoiceContext>;

export function choiceOffers(state: CurseState, player: Player): CurseOffer<EssentialChoiceMove>[] {
  const common = { subject: "candle", ...answering(state, player.seat, "choice"), fields: [] };
  const offers: CurseOffer<EssentialChoiceMove>[] = [];
  if (!whyNotChoice(state, player, "candle")) {
    offers.push({
      type: "light-candle",
      ...common,
      action: ["Light a candle"],
      warning: [
        "This is the essential choice: to stand against His world. It is final, for every character you play.",
      ],
      rule: "choice.candle",
      narration: "Show the moment of choosing.",
      example: { type: "light-candle" },
    });
  }
  if (!whyNotChoice(state, player, "curse")) {
    offers.push({
      type: "curse-darkness",
      ...common,
      action: ["Curse the darkness"],
      warning: [
        "This is the essential choice: to give in to His world. It is final, for every character you play.",
      ],
      rule: "choice.curse",
      narration: "Show the moment of choosing.",
      example: { type: "curse-darkness" },
    });
  }
  return offers;
}
