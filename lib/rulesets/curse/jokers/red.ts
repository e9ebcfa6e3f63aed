import { oneOf } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import { pick } from "@/lib/engine/random";
import type { SeatId } from "@/lib/engine/seats";
import { freeTableJokers, lapseBids } from "../bids/bids";
import { restock, whyPileIsBusy } from "../cards/piles";
import { refresh, whyNoRefresh } from "../cards/refresh";
import { attributeOf, ATTRIBUTES, byAttribute, SUIT_NAME, suitCards } from "../core/cards";
import type { Attribute, Card } from "../core/cards";
import { attributeOptions, cardOption } from "../core/fields";
import { byCharacter } from "../core/handlers";
import type { HandlerResult, MoveHandlers } from "../core/handlers";
import { playing, present, seated, whoAt } from "../core/lookup";
import type { CurseOffer, CurseTurn } from "../core/offers";
import { refuse, stale } from "../core/refusals";
import type { CurseState, Playing } from "../core/state";
import type { FetchedFrom, JokerContext } from "./events";
import type { JokerMove } from "./moves";
import { returnJokers, spendJoker, tableJoker } from "./spend";

/** In a move, this value means any Joker on the table. A held Joker is named by its id. */
const TABLE = "table";

function spendRed(context: JokerContext, { seat, jokers }: Playing, id: string): HandlerResult {
  if (id === TABLE) {
    if (freeTableJokers(context.state, null) > 0) return spendJoker(context, seat, "table");
    const says = "No Joker on the table is free: it has been used, or is offered for a suit.";
    return refuse("no-joker", says, "joker.table");
  }
  if (!jokers.includes(id)) return stale();
  context.record({ type: "joker-spent", by: seat, from: { place: "held", seat, id } });
  returnJokers(context);
}

function refreshable(state: CurseState, seat: SeatId): Attribute[] {
  return ATTRIBUTES.filter((attribute) => !whyNoRefresh(state, seat, attribute));
}

/**
 * The cards of a suit that have a copy discarded or unseen. The list gives away no secret, since
 * anyone could work it out from the public cards.
 */
function fetchable(state: CurseState, seat: SeatId, attribute: Attribute): Card[] {
  if (whyPileIsBusy(state, seat, attribute)) return [];
  const { unseen, discards } = state.decks[attribute];
  const faceDown = playing(state).flatMap(({ character }) => character.piles[attribute].faceDown);
  const cards = new Set([...discards, ...unseen, ...faceDown]);
  return suitCards(attribute).filter((card) => cards.has(card));
}

function locate(context: JokerContext, card: Card): FetchedFrom {
  const attribute = attributeOf(card);
  if (context.state.decks[attribute].discards.includes(card)) return { place: "discards" };
  if (context.state.decks[attribute].unseen.includes(card)) return { place: "deck" };
  const places = playing(context.state).map(({ seat, character }) => ({
    seat,
    index: character.piles[attribute].faceDown.indexOf(card),
  }));
  restock(context, attribute);
  const { unseen } = context.state.decks[attribute];
  const replacement = unseen.length > 0 ? pick(unseen, context.random) : null;
  return { place: "pile", ...present(places.find(({ index }) => index >= 0)), replacement };
}

export const redJokerHandlers = {
  "joker-refresh": byCharacter((context, { joker, attribute }, player) => {
    const all = context.state.options.jokerRefresh === "all";
    const open = refreshable(context.state, player.seat);
    const attributes = all ? open : open.filter((one) => one === attribute);
    if (attributes.length === 0) {
      return refuse("cannot-refresh", "Pick an Attribute that can be Refreshed now.", "joker.red");
    }
    const refusal = spendRed(context, player, joker);
    if (refusal) return refusal;
    refresh(context, player.seat, attributes);
  }),
  "joker-fetch": byCharacter((context, move, player) => {
    const { seat } = player;
    const card = fetchable(context.state, seat, move.attribute).find(
      (one) => one === move[move.attribute],
    );
    if (!card) {
      const says =
        "Name a card from 2 to K that is discarded or unseen, for a pile that isn't tied up.";
      return refuse("cannot-fetch", says, "joker.red");
    }
    const refusal = spendRed(context, player, move.joker);
    if (refusal) return refusal;
    const from = locate(context, card);
    context.record({ type: "card-fetched", ...whoAt(context.state, seat), card, from });
    lapseBids(context, seat, [move.attribute]);
  }),
  "table-joker": byCharacter((context, { joker }, { seat, jokers }) =>
    jokers.includes(joker) ? tableJoker(context, seat, joker) : stale(),
  ),
} satisfies MoveHandlers<JokerMove, JokerContext>;

export function jokerTurns(state: CurseState): CurseTurn<JokerMove>[] {
  return seated(state).flatMap(({ seat, jokers }) =>
    jokers.map((id) => ({
      id,
      seat,
      kind: "joker",
      audience: "table",
      blocking: false,
      task: ["use a red Joker or put it on the table"],
      help: ["If you play a card before deciding, it goes to the table, where anyone can use it."],
      rule: "joker.red",
      default: { type: "table-joker", joker: id },
    })),
  );
}

function redJokerOffers(state: CurseState, seat: SeatId, joker: string): CurseOffer<JokerMove>[] {
  const where =
    joker === TABLE
      ? ({ rule: "joker.table" } as const)
      : ({ rule: "joker.red", turnId: joker } as const);
  const common = { subject: `joker:${joker}`, cost: ["A red Joker"], ...where };
  const offers: CurseOffer<JokerMove>[] = [];
  const open = refreshable(state, seat);
  const all = state.options.jokerRefresh === "all";
  if (open.length > 0) {
    offers.push({
      type: "joker-refresh",
      ...common,
      action: [all ? "Refresh every Attribute" : "Refresh an Attribute"],
      fields: all ? [] : [oneOf("attribute", "Attribute", attributeOptions(open))],
      example: { type: "joker-refresh", joker, ...(!all && { attribute: open[0] }) },
    });
  }
  const cards = byAttribute((attribute) => fetchable(state, seat, attribute));
  const suits = ATTRIBUTES.filter((attribute) => cards[attribute].length > 0);
  const [attribute] = suits;
  if (attribute) {
    const best = Object.fromEntries(suits.map((suit) => [suit, cards[suit].at(-1)]));
    offers.push({
      type: "joker-fetch",
      ...common,
      action: ["Fetch a card of your choice"],
      fields: [
        oneOf("attribute", "Replace the Active Card of", attributeOptions(suits)),
        ...suits.map((suit) => {
          const options = cards[suit].map((card) => cardOption(card, card));
          const when = { field: "attribute", is: [suit] };
          return oneOf(suit, say`With which of the ${SUIT_NAME[suit]}?`, options, { when });
        }),
      ],
      example: { type: "joker-fetch", joker, attribute, ...best },
    });
  }
  return offers;
}

export function jokerOffers(state: CurseState, { seat, jokers }: Playing): CurseOffer<JokerMove>[] {
  const held = jokers.flatMap((joker): CurseOffer<JokerMove>[] => [
    ...redJokerOffers(state, seat, joker),
    {
      type: "table-joker",
      subject: `joker:${joker}`,
      turnId: joker,
      action: ["Put it on the table"],
      cost: ["The GM loses 1 Between point"],
      rule: "joker.red",
      fields: [],
      example: { type: "table-joker", joker },
    },
  ]);
  return freeTableJokers(state, null) > 0 ? [...held, ...redJokerOffers(state, seat, TABLE)] : held;
}
