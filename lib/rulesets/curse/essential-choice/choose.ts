import { count } from "@/lib/engine/phrase";
import { byPlayer, whyNotInPerson } from "../core/handlers";
import type { HandlerResult, MoveHandlers } from "../core/handlers";
import { playerAt } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import type { Side } from "../core/removal-state";
import type { CurseState, Player } from "../core/state";
import { spendMemory } from "../memory/spend";
import { fillWick, WICK_PRICE } from "../memory/wick";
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

/** The Memory that would fill the rest of a player's Wick. */
function priceOfCandle(state: CurseState, { wick }: Player): number {
  return (state.options.wick - wick) * WICK_PRICE;
}

export function isCandleInReach(state: CurseState, player: Player): boolean {
  return state.phase === "play" && !player.choice && player.memory >= priceOfCandle(state, player);
}

function buyRestOfWick(context: EssentialChoiceContext, player: Player): HandlerResult {
  const price = priceOfCandle(context.state, player);
  if (player.choice || price === 0) return;
  const refusal = spendMemory(context, player.seat, price, "wick");
  if (refusal) return refusal;
  for (let wick = player.wick; wick < context.state.options.wick; wick++)
    fillWick(context, playerAt(context.state, player.seat));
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
  "light-candle": byPlayer(
    (context, { buyWick }, player) =>
      (buyWick ? buyRestOfWick(context, player) : null) ??
      choose(context, playerAt(context.state, player.seat), "candle"),
  ),
} satisfies MoveHandlers<EssentialChoiceMove, EssentialChoiceContext>;

export function choiceOffers(state: CurseState, player: Player): CurseOffer<EssentialChoiceMove>[] {
  const common = { subject: "candle", ...answering(state, player.seat, "choice"), fields: [] };
  const offers: CurseOffer<EssentialChoiceMove>[] = [];
  if (isCandleInReach(state, player)) {
    const price = priceOfCandle(state, player);
    offers.push({
      type: "light-candle",
      ...common,
      ...answering(state, player.seat, "candle"),
      action: [price > 0 ? "Fill the Wick, and light a candle" : "Light a candle"],
      ...(price > 0 && { cost: [count(price, "Memory point")] }),
      warning: [
        "This is the essential choice: to stand against His world. It is final, for every character you play.",
      ],
      rule: "choice.candle",
      narration: "Show the moment of choosing.",
      example: { type: "light-candle", ...(price > 0 && { buyWick: true }) },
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
