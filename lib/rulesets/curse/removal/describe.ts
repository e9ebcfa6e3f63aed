import { quoted, sentence } from "@/lib/engine/labels";
import { count, listOf, say, type Phrase } from "@/lib/engine/phrase";
import { isJoker, pieceOf, shown, SUIT_NAME, valueOf, type Card } from "../core/cards";
import type { Describers } from "../core/chapter";
import { cardList, entry, silent, type CurseEntry } from "../core/entries";
import {
  CONDITION_NAME,
  succeeds,
  type Condition,
  type Contest,
  type StopReason,
} from "../core/removal-state";
import type { RemovalEvent } from "./events";

export const WHY_STOPPED: Record<StopReason, string> = {
  "condition-taken": "Your orders stopped: the condition that you wanted for this suit is taken.",
  "card-gone": "Your orders stopped: the cards that you named can't be added any more.",
  "outcome-unwanted":
    "Your orders stopped: your best card isn't one that you said you would accept.",
};

const OUTCOME: Record<Condition, string> = {
  "succeed-stay": "succeeds, and comes through",
  "fail-stay": "fails, but comes through",
  "succeed-leave": "succeeds, and does not come back",
  "fail-leave": "fails, and does not come back",
};

function drawn(cards: Card[]): Partial<CurseEntry> {
  return { pieces: cards.map(pieceOf) };
}

function playersCard(players: NonNullable<Contest["players"]>): Phrase {
  const capped = players.from === "active" && players.value < valueOf(players.card);
  return say`${{ seat: players.seat }}'s ${isJoker(players.card) ? "Joker" : shown(players.card)}${capped ? ` (capped at ${players.value})` : ""}`;
}

function contested({ attribute, players, gm, winner }: Contest): CurseEntry[] {
  const suit = SUIT_NAME[attribute];
  const cards = [players?.card, gm].flatMap((card) => card ?? []);
  if (cards.length === 0)
    return entry("removal.missing-suit", say`Nobody plays ${suit}, so they go to the GM.`);
  const ours = players ? playersCard(players) : "no card";
  const theirs = gm ? say`the GM's ${shown(gm)}` : "no card";
  const [higher, lower] = winner === players?.seat ? [ours, theirs] : [theirs, ours];
  const says = say`In ${suit}, ${higher} wins against ${lower}.`;
  return entry("removal.suits", says, { pieces: cards.map(pieceOf) });
}

export const describers: Describers<RemovalEvent> = {
  "removal-opened": ({ danger, involved }) =>
    entry(
      "removal.open",
      say`A Removal Challenge begins for ${listOf(involved.map(({ character }) => ({ character })))}.`,
      {
        opens: { kind: "Removal Challenge", title: [danger] },
        premise: say`Then comes the danger: ${sentence(danger)}`,
      },
    ),
  "gm-card-drawn": silent,
  "gm-joker-drawn": ({ joker }) =>
    entry(
      "joker.gm-draw",
      [
        joker === "red-joker"
          ? "The GM draws a red Joker, which goes to the table."
          : "The GM draws a black Joker, keeps it, and draws again.",
      ],
      { pieces: [pieceOf(joker)] },
    ),
  "stance-declared": ({ character, stance }) =>
    entry(
      "removal.declare",
      say`${{ character }}'s stance is to ${stance === "candle" ? "light a candle" : "curse the darkness"}.`,
    ),
  "cards-sealed": () => entry("removal.suits", ["The GM's cards are sealed."]),
  "suits-revealed": ({ contests }) => contests.flatMap(contested),
  "condition-set": ({ seat, attribute, condition }) =>
    entry(
      "removal.conditions",
      say`${{ seat }}'s ${SUIT_NAME[attribute]} mean ${CONDITION_NAME[condition]}.`,
    ),
  "deck-begun": ({ aces }) =>
    entry("removal.deck", say`The Resolution Deck starts with ${count(aces.length, "ace")}.`),
  "card-given": ({ character, card }) =>
    entry("removal.deck", say`${{ character }} adds ${shown(card)} to the deck.`),
  "share-given": silent,
  "spending-begun": silent,
  "cards-added": ({ cards }) =>
    entry("removal.spend", say`The GM adds ${cardList(cards)} to the deck.`, drawn(cards)),
  "cards-removed": ({ seat, cards }) =>
    entry(
      "removal.spend",
      say`${{ seat }} takes ${cardList(cards)} out of the deck.`,
      drawn(cards),
    ),
  "scope-struck": ({ character, scope }) =>
    entry(
      "removal.draw",
      say`The GM rules that ${{ character }}'s ${quoted(scope)} doesn't apply.`,
    ),
  passed: ({ seat, forced }) => (forced ? [] : entry("removal.spend", say`${{ seat }} passes.`)),
  "hands-drawn": ({ hands }) =>
    hands.flatMap(({ character, cards }) =>
      entry("removal.draw", say`${{ character }} draws ${cardList(cards)}.`, drawn(cards)),
    ),
  "drawn-card-kept": ({ character, card }) =>
    entry("removal.draw", say`${{ character }} keeps ${shown(card)}.`),
  "outcome-accepted": ({ seat, condition }) =>
    entry("removal.outcomes", say`${{ seat }} accepts ${CONDITION_NAME[condition]}.`),
  "trade-proposed": ({ trade: { id, from, to } }) =>
    entry("removal.trade", say`${{ seat: from }} offers to trade cards with ${{ seat: to }}.`, {
      passage: id,
    }),
  "trade-answered": ({ trade: { from, to }, agreed }) =>
    entry(
      "removal.trade",
      say`${{ seat: to }} ${agreed ? "trades" : "won't trade"} cards with ${{ seat: from }}.`,
    ),
  "outcome-applied"({ character, condition, missing }) {
    const lost = `${succeeds(condition) ? "succeeds" : "fails"}, and afterwards is nowhere to be found`;
    return entry(
      "removal.outcomes",
      say`${{ character }} ${missing ? lost : OUTCOME[condition]}.`,
      { weight: "outcome", character },
    );
  },
  "removal-left": ({ character }) =>
    entry(
      "table.seats",
      say`${{ character }}'s player has left the game, so the Challenge goes on without them.`,
    ),
  "removal-closed": ({ resolved }) =>
    entry("removal.open", [`The Removal Challenge is ${resolved ? "over" : "called off"}.`], {
      closes: true,
    }),
  "orders-set": ({ seat }) =>
    entry("pace.orders", ["Your standing orders are set."], { audience: { seats: [seat] } }),
  "orders-ended": ({ seat, why }) =>
    entry("pace.orders", [why ? WHY_STOPPED[why] : "Your standing orders are cancelled."], {
      audience: { seats: [seat] },
    }),
  "orders-forgotten": silent,
};
