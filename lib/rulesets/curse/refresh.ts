import { count, say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { changePool } from "./between/pool";
import { ATTRIBUTE_NAME, ATTRIBUTES, SUIT_NAME } from "./cards";
import type { Attribute } from "./cards";
import { turnIdOf } from "./challenge/turn";
import { oneOf, option } from "./fields";
import { characterAt, findChallenge, pileSize, whoAt } from "./lookup";
import { spendMemory } from "./memory";
import { clearPile, deal, whyPileIsBusy } from "./piles";
import { lapseBids } from "./removal/bids";
import type { CurseState, Playing } from "./state";
import { byCharacter, refuse } from "./table";
import type { CurseOffer, Rules, Table } from "./table";

const RULE = "exhaustion.refresh";

export function whyNoRefresh(
  state: CurseState,
  seat: SeatId,
  attribute: Attribute,
): Refusal | null {
  const { unseen, discards } = state.decks[attribute];
  const own = pileSize(characterAt(state, seat).piles[attribute]);
  if (unseen.length + discards.length + own > 0) return whyPileIsBusy(state, seat, attribute);
  return refuse(
    "nothing-to-deal",
    say`There are no ${SUIT_NAME[attribute]} left to deal. Try again when some have been discarded.`,
    "cards.reshuffle",
  );
}

export function refresh(table: Table, seat: SeatId, attributes: Attribute[]): void {
  table.record({ type: "piles-refreshed", ...whoAt(table.state, seat), attributes });
  for (const attribute of attributes) {
    clearPile(table, seat, attribute);
    deal(table, seat, attribute);
  }
  lapseBids(table, seat, attributes);
}

export const refreshRules = {
  refresh: byCharacter((table, { attribute, pay }, { seat }) => {
    const refusal = whyNoRefresh(table.state, seat, attribute);
    if (refusal) return refusal;
    refresh(table, seat, [attribute]);
    return pay === "memory"
      ? spendMemory(table, seat, 1, "refresh")
      : changePool(table, 1, "refresh");
  }),
} satisfies Rules;

export function refreshOffers(state: CurseState, player: Playing): CurseOffer[] {
  const { seat, character, memory } = player;
  const challenge = findChallenge(state, seat);
  const prices = [
    ...(memory > 0 ? [option("memory", "Spend 1 Memory point", `You have ${memory}`)] : []),
    option("between", "Give the GM 1 Between point"),
  ];
  return ATTRIBUTES.filter((one) => !whyNoRefresh(state, seat, one)).map((attribute) => {
    const left = pileSize(character.piles[attribute]);
    const needed =
      left === 0 && challenge?.step.name === "attempt" && challenge.attribute === attribute;
    return {
      type: "refresh",
      subject: `pile:${attribute}`,
      ...(needed && { turnId: turnIdOf(challenge) }),
      action: say`Refresh ${ATTRIBUTE_NAME[attribute]}`,
      cost: say`1 point, for ${count(character.ratings[attribute], "new card")}`,
      ...(left > 0 && { warning: say`This clears away the ${count(left, "card")} in the pile.` }),
      rule: RULE,
      fields: [oneOf("pay", "Pay for it", prices)],
      example: { type: "refresh", attribute, pay: memory > 0 ? "memory" : "between" },
    };
  });
}
