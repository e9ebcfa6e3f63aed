import { say } from "@/lib/engine/phrase";
import { pick, shuffled } from "@/lib/engine/random";
import type { SeatId } from "@/lib/engine/seats";
import { changePool } from "./between/pool";
import { attributeOf, ATTRIBUTES, byAttribute, SUIT_NAME, suitCards } from "./cards";
import type { Attribute, Card } from "./cards";
import type { FetchedFrom } from "./events/cards";
import { attributeOptions, cardOption, oneOf } from "./fields";
import { playerAt, playing, present, seated, whoAt } from "./lookup";
import { restock, whyPileIsBusy } from "./piles";
import { refresh, whyNoRefresh } from "./refresh";
import { freeTableJokers, lapseBids } from "./removal/bids";
import type { CurseState, Playing } from "./state";
import { byCharacter, refuse, stale } from "./table";
import type { CurseOffer, CurseTurn, Rules, Table, Verdict } from "./table";

/** Stands in a move for any Joker on the table; a held one goes by its id. */
const TABLE = "table";

/** Shuffles one Joker into each suit deck, once all four are out. */
export function returnJokers(table: Table): void {
  if (table.state.jokers.out.length < ATTRIBUTES.length) return;
  const jokers = shuffled(table.state.jokers.out, table.random);
  table.record({ type: "jokers-dealt", into: byAttribute(() => present(jokers.pop())) });
}

/** Spends the Joker that has lain longest on the table, or in front of the GM. */
export function spendJoker(table: Table, by: SeatId, place: "table" | "gm"): void {
  const home = present(table.state.jokers[place][0]);
  table.record({ type: "joker-spent", by, from: { place, home } });
  returnJokers(table);
}

function tableJoker(table: Table, seat: SeatId, id: string): void {
  table.record({ type: "joker-tabled", seat, id });
  changePool(table, -1, "joker");
}

/** For when a player plays a card or leaves without having decided. */
export function tableHeldJokers(table: Table, seat: SeatId): void {
  for (const id of playerAt(table.state, seat).jokers) tableJoker(table, seat, id);
}

function spendRed(table: Table, { seat, jokers }: Playing, id: string): Verdict {
  if (id === TABLE) {
    if (freeTableJokers(table.state, null) > 0) return spendJoker(table, seat, "table");
    const says = "No Joker on the table is free: it has been used, or is offered for a suit.";
    return refuse("no-joker", says, "joker.table");
  }
  if (!jokers.includes(id)) return stale();
  table.record({ type: "joker-spent", by: seat, from: { place: "held", seat, id } });
  returnJokers(table);
}

function refreshable(state: CurseState, seat: SeatId): Attribute[] {
  return ATTRIBUTES.filter((attribute) => !whyNoRefresh(state, seat, attribute));
}

/** The cards of a suit with a copy discarded or unseen: anyone could work them out. */
function fetchable(state: CurseState, seat: SeatId, attribute: Attribute): Card[] {
  if (whyPileIsBusy(state, seat, attribute)) return [];
  const { unseen, discards } = state.decks[attribute];
  const faceDown = playing(state).flatMap(({ character }) => character.piles[attribute].faceDown);
  const cards = new Set([...discards, ...unseen, ...faceDown]);
  return suitCards(attribute).filter((card) => cards.has(card));
}

function locate(table: Table, card: Card): FetchedFrom {
  const attribute = attributeOf(card);
  if (table.state.decks[attribute].discards.includes(card)) return { place: "discards" };
  if (table.state.decks[attribute].unseen.includes(card)) return { place: "deck" };
  const places = playing(table.state).map(({ seat, character }) => ({
    seat,
    index: character.piles[attribute].faceDown.indexOf(card),
  }));
  restock(table, attribute);
  const { unseen } = table.state.decks[attribute];
  const replacement = unseen.length > 0 ? pick(unseen, table.random) : null;
  return { place: "pile", ...present(places.find(({ index }) => index >= 0)), replacement };
}

export const jokerRules = {
  "joker-refresh": byCharacter((table, { joker, attribute }, player) => {
    const all = table.state.options.jokerRefresh === "all";
    const open = refreshable(table.state, player.seat);
    const attributes = all ? open : open.filter((one) => one === attribute);
    if (attributes.length === 0) {
      return refuse("cannot-refresh", "Pick an Attribute that can be Refreshed now.", "joker.red");
    }
    const refusal = spendRed(table, player, joker);
    if (refusal) return refusal;
    refresh(table, player.seat, attributes);
  }),
  "joker-fetch": byCharacter((table, move, player) => {
    const { seat } = player;
    const card = fetchable(table.state, seat, move.attribute).find(
      (one) => one === move[move.attribute],
    );
    if (!card) {
      const says =
        "Name a card from 2 to K that is discarded or unseen, for a pile that isn't tied up.";
      return refuse("cannot-fetch", says, "joker.red");
    }
    const refusal = spendRed(table, player, move.joker);
    if (refusal) return refusal;
    const from = locate(table, card);
    table.record({ type: "card-fetched", ...whoAt(table.state, seat), card, from });
    lapseBids(table, seat, [move.attribute]);
  }),
  "table-joker": byCharacter((table, { joker }, { seat, jokers }) =>
    jokers.includes(joker) ? tableJoker(table, seat, joker) : stale(),
  ),
} satisfies Rules;

export function jokerTurns(state: CurseState): CurseTurn[] {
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

function redJokerOffers(state: CurseState, seat: SeatId, joker: string): CurseOffer[] {
  const where = joker === TABLE ? { rule: "joker.table" } : { rule: "joker.red", turnId: joker };
  const common = { subject: `joker:${joker}`, cost: ["A red Joker"], ...where };
  const offers: CurseOffer[] = [];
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

export function jokerOffers(state: CurseState, { seat, jokers }: Playing): CurseOffer[] {
  const held = jokers.flatMap((joker): CurseOffer[] => [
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
