import type { Refusal } from "@/lib/engine/ruleset";
import { answering } from "./requests";
import type { CurseState, Player, Side } from "./state";
import { byPlayer, refuse, whyNotInPerson } from "./table";
import type { CurseOffer, Rules, Table, Verdict } from "./table";

function whyNotChoice(state: CurseState, player: Player, choice: Side): Refusal | null {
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

function choose(table: Table, player: Player, choice: Side): Verdict {
  return (
    whyNotInPerson(table, `choice.${choice}`) ??
    whyNotChoice(table.state, player, choice) ??
    table.record({ type: "choice-made", seat: player.seat, choice })
  );
}

export const choiceRules = {
  "curse-darkness": byPlayer((table, _, player) => choose(table, player, "curse")),
  "light-candle": byPlayer((table, _, player) => choose(table, player, "candle")),
} satisfies Rules;

export function choiceOffers(state: CurseState, player: Player): CurseOffer[] {
  const common = { subject: "candle", ...answering(state, player.seat, "choice"), fields: [] };
  const offers: CurseOffer[] = [];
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
