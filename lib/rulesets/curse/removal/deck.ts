import { option, someOf } from "@/lib/engine/fields";
import type { Option } from "@/lib/engine/offer";
import { count, say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { bidName } from "../bids/bids";
import { turnUp } from "../cards/piles";
import {
  aceOf,
  ATTRIBUTE_NAME,
  attributeOf,
  ATTRIBUTES,
  sorted,
  SUIT,
  type Attribute,
} from "../core/cards";
import { cardOption, chosen, named, type Named } from "../core/fields";
import type { MoveHandlers, MoveOf } from "../core/handlers";
import { characterAt, findInvolved, present, whoAt, type RemovalAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import {
  CONDITION_NAME,
  CONDITIONS,
  type Condition,
  type DeckStep,
  type OwnCard,
} from "../core/removal-state";
import type { CurseState } from "../core/state";
import { tableHeldJokers } from "../jokers/spend";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { byPreference, CARDS_EACH, conditionOf, startingAces } from "./resolution";
import { claimable, claimScopes, scopesField } from "./scopes";
import { beginSpending } from "./spend";
import { claimsSeveral } from "./strike";
import { A_LINE, atStep, type RemovalTurn } from "./turn";

const RULE = "removal.deck";

/** A card for the Resolution Deck: a face-up one, or whichever turns up under an Active Card. */
type Contribution = (OwnCard | { from: "under" }) & { attribute: Attribute };

export function beginDeck(context: RemovalContext, players: number): void {
  context.record({ type: "deck-begun", aces: startingAces(players), cardsEach: CARDS_EACH });
}

function owedBy({ owed }: DeckStep, seat: SeatId): number | undefined {
  return owed.find((one) => one.seat === seat)?.cards;
}

export function deckTurn({ id, step }: RemovalAt<"deck">, seat: SeatId): string | null {
  const owed = owedBy(step, seat);
  return owed === undefined ? null : `${id}:give:${seat}:${owed}`;
}

export function contributions(
  state: CurseState,
  seat: SeatId,
  owed: number,
): Named<Contribution>[] {
  const { bank, piles } = characterAt(state, seat);
  const all = sorted(bank).map((card): Contribution => ({
    from: "bank",
    card,
    attribute: attributeOf(card),
  }));
  for (const attribute of ATTRIBUTES) {
    const { active, faceDown } = piles[attribute];
    if (active) all.push({ from: "active", card: active, attribute });
    if (owed > 1 && faceDown.length > 0) all.push({ from: "under", attribute });
  }
  return named(all, (contribution) =>
    contribution.from === "under" ? `under:${contribution.attribute}` : bidName(contribution),
  );
}

export function contributionOption({ value, item }: Named<Contribution>, note?: string): Option {
  if (item.from !== "under")
    return cardOption(value, item.card, item.from === "bank" ? "Bank" : "Active", note);
  const spoken = `with the Active ${ATTRIBUTE_NAME[item.attribute]} card, the one under it`;
  const caption = `Under the Active\u00a0${SUIT[item.attribute]}`;
  return { ...option(value, caption, note), piece: { code: "back", spoken } };
}

function give(context: RemovalContext, seat: SeatId, owed: number, picked: Contribution[]): void {
  if (picked.length > 0) tableHeldJokers(context, seat);
  let left = owed;
  for (const contribution of picked) {
    const { active } = characterAt(context.state, seat).piles[contribution.attribute];
    const card = contribution.from === "bank" ? contribution.card : active;
    // Only Jokers lay under the Active Card, so the player is asked for another.
    if (!card) continue;
    const from = contribution.from === "bank" ? "bank" : "active";
    context.record({ type: "card-given", ...whoAt(context.state, seat), from, card });
    turnUp(context, seat, contribution.attribute);
    left--;
  }
  if (left === 0 || contributions(context.state, seat, left).length === 0)
    context.record({ type: "share-given", seat });
}

export const deckHandlers = {
  "give-cards": atStep("deck", deckTurn, (context, { cards, scopes }, { step }) => {
    const { seat } = context.actor;
    const owed = present(owedBy(step, seat));
    const offered = contributions(context.state, seat, owed);
    const due = Math.min(owed, offered.length);
    const picked = chosen(offered, cards);
    if (picked?.length !== due) {
      return refuse("card-gone", `Add ${count(due, "card")} from your Bank or Active Cards.`, RULE);
    }
    const uncovers = (attribute: Attribute): boolean =>
      picked.some(
        (contribution) => contribution.from === "active" && contribution.attribute === attribute,
      );
    if (picked.some(({ from, attribute }) => from === "under" && !uncovers(attribute))) {
      return refuse(
        "still-covered",
        "To add the card under an Active Card, add that Active Card too.",
        RULE,
      );
    }
    return claimScopes(context, seat, scopes) ?? give(context, seat, owed, picked);
  }),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

/**
 * Adds the cards of each player who has no choice of cards and no Scope left to claim. Once
 * everyone has added theirs, begins the spending.
 */
export function advanceDeck(context: RemovalContext, { step, involved }: RemovalAt<"deck">): void {
  if (step.owed.length === 0) {
    // A single Scope claimed in a declaration has been open to striking ever since.
    return beginSpending(context, 1, Boolean(step.newClaims) || involved.some(claimsSeveral));
  }
  for (const { seat, cards } of step.owed) {
    const offered = contributions(context.state, seat, cards).map(({ item }) => item);
    const claimed = present(findInvolved(context.state, seat)).scopes;
    const allClaimed = claimed.length === claimable(context.state, seat).length;
    if (offered.length <= cards && allClaimed) give(context, seat, cards, offered);
  }
}

function contributionCondition(step: DeckStep, { item }: Named<Contribution>): Condition {
  return conditionOf(step, aceOf(item.attribute));
}

/**
 * The move that adds the cards whose suits have the most wanted conditions. It leaves the claimed
 * Scopes as they are.
 */
export function bestContribution(
  state: CurseState,
  removal: RemovalAt<"deck">,
  seat: SeatId,
  prefer: readonly Condition[],
): MoveOf<RemovalMove, "give-cards"> {
  const owed = present(owedBy(removal.step, seat));
  const ranked = byPreference(contributions(state, seat, owed), prefer, (contribution) =>
    contributionCondition(removal.step, contribution),
  );
  return {
    type: "give-cards",
    turn: present(deckTurn(removal, seat)),
    cards: ranked.slice(0, owed).map(({ value }) => value),
    scopes: present(findInvolved(state, seat)).scopes,
  };
}

export function askDeck(state: CurseState, removal: RemovalAt<"deck">): RemovalTurn[] {
  return removal.step.owed.map(({ seat, cards: owed }) => {
    const safest = bestContribution(state, removal, seat, CONDITIONS);
    const due = safest.cards.length;
    const options = (): Option[] =>
      contributions(state, seat, owed).map((contribution) =>
        contributionOption(
          contribution,
          CONDITION_NAME[contributionCondition(removal.step, contribution)],
        ),
      );
    return {
      turn: {
        id: safest.turn,
        seat,
        kind: "give",
        task: say`add ${count(due, "card")} to the Resolution Deck`,
        help: [
          "Only the suit matters now: each card makes its suit's condition likelier for everyone. This is also your last chance to claim Scopes.",
        ],
        rule: RULE,
        default: safest,
      },
      offers: () => [
        {
          type: "give-cards",
          action: ["Add to the deck"],
          rule: RULE,
          fields: [
            ...(due > 0 ? [someOf("cards", `Add ${due}`, options(), [due, due])] : []),
            ...scopesField(state, seat),
          ],
          narration: A_LINE,
          example: safest,
        },
      ],
    };
  });
}
