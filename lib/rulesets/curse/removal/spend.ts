import type { SeatId } from "@/lib/engine/seats";
import { changePool } from "../between-points/pool";
import { ATTRIBUTES, sorted, without, type Card } from "../core/cards";
import { chosen, named, type Named } from "../core/fields";
import { byGm, byPlayer, type MoveHandlers } from "../core/handlers";
import { playerAt, present, type RemovalAt } from "../core/lookup";
import { refuse, type CurseRefusal } from "../core/refusals";
import {
  stays,
  type Condition,
  type Involved,
  type Resolution,
  type SpendStep,
} from "../core/removal-state";
import type { CurseState } from "../core/state";
import { spendMemory } from "../memory/spend";
import { keepsRisk } from "./chances";
import { drawHands } from "./draw";
import type { RemovalContext } from "./events";
import type { RemovalMove } from "./moves";
import { scopeCounts } from "./odds";
import { conditionOf } from "./resolution";
import { claims } from "./strike";
import { atStep, spendTurn } from "./turn";

const RULE = "removal.spend";

export type Spending = RemovalAt<"spend">;

export function isGmRound({ round }: Pick<SpendStep, "round">): boolean {
  return round % 2 === 1;
}

export function beginSpending(context: RemovalContext, round: number, newClaims: boolean): void {
  const { gm, removal } = context.state;
  const waiting = isGmRound({ round }) ? [gm] : present(removal).involved.map(({ seat }) => seat);
  context.record({ type: "spending-begun", round, waiting, newClaims });
}

/**
 * The discards that the GM may add. Only a card's suit matters, so the list has no more cards of a
 * suit than the GM could pay for.
 */
export function addable(state: CurseState): Named<Card>[] {
  const cards = ATTRIBUTES.flatMap((suit) =>
    sorted(state.decks[suit].discards).slice(0, state.pool),
  );
  return named(cards, String);
}

export function whyNotRemovable(
  step: Resolution,
  involved: Involved[],
  cards: Card[],
): CurseRefusal | null {
  const rule = "removal.always-risk";
  const meanings = (deck: Card[]): Condition[] => deck.map((card) => conditionOf(step, card));
  const left = meanings(without(step.deck, cards));
  if (left.every(stays))
    return refuse("always-risk", "Leaving must stay possible: one Leave card has to remain.", rule);
  if (left.length < involved.length)
    return refuse("deck-too-small", "The deck must keep a card for each of you.", rule);
  if (keepsRisk(meanings(step.deck), left, scopeCounts(involved))) return null;
  const says =
    "Whoever could leave must still be able to: someone who draws two cards needs two Leave cards in the deck.";
  return refuse("always-risk", says, rule);
}

export function removable({ step, involved }: Spending): Named<Card>[] {
  return named(sorted(step.deck), String).filter(
    ({ item }) => !whyNotRemovable(step, involved, [item]),
  );
}

export const spendHandlers = {
  "add-cards": byGm(
    atStep("spend", spendTurn, (context, move) => {
      const cards = chosen(addable(context.state), move.cards);
      if (!cards || cards.length > context.state.pool) {
        const says = `Pick from the discards on offer, at 1 Between point each. The pool holds ${context.state.pool}.`;
        return refuse("cannot-add", says, RULE);
      }
      context.record({ type: "cards-added", seat: context.actor.seat, cards });
      changePool(context, -cards.length, "deck");
    }),
  ),
  "remove-cards": byPlayer(
    atStep("spend", spendTurn, (context, move, { step, involved }) => {
      const { seat } = context.actor;
      const cards = chosen(named(step.deck, String), move.cards);
      if (!cards)
        return refuse("card-gone", "One of those cards has left the deck. Pick again.", RULE);
      context.record({ type: "cards-removed", seat, cards });
      return (
        whyNotRemovable(step, involved, cards) ?? spendMemory(context, seat, cards.length, "remove")
      );
    }),
  ),
  pass: atStep("spend", spendTurn, (context) => {
    context.record({ type: "passed", seat: context.actor.seat, forced: false });
  }),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

function hasChoice(state: CurseState, removal: Spending, seat: SeatId): boolean {
  if (seat !== state.gm) return playerAt(state, seat).memory > 0 && removable(removal).length > 0;
  return addable(state).length > 0 || (removal.step.newClaims && claims(removal).length > 0);
}

export function advanceSpending(context: RemovalContext, removal: Spending): void {
  const { round, waiting, paid, newClaims } = removal.step;
  for (const seat of waiting) {
    if (!hasChoice(context.state, removal, seat))
      context.record({ type: "passed", seat, forced: true });
  }
  if (waiting.length > 0) return;
  const gmIsNext = !isGmRound(removal.step);
  const unseenClaims = gmIsNext && newClaims;
  if (round === 1 || paid || unseenClaims) beginSpending(context, round + 1, unseenClaims);
  else drawHands(context, removal);
}
