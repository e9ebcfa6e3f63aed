import type { SeatId } from "@/lib/engine/seats";
import { cappedValue } from "../caps";
import { attributeOf, ATTRIBUTES, valueOf } from "../cards";
import type { Attribute } from "../cards";
import { characterAt, findInvolved, present, removalAt } from "../lookup";
import type { RemovalAt } from "../lookup";
import type { CurseState } from "../state";
import type { Table } from "../table";
import type { Bid, Stake } from "./state";

const JOKER_VALUE = 15;

/** How a move names a card that it puts forward: "bank:K♥", "active:2♦", "table:red-joker". */
export function stakeName({ from, card }: Stake): string {
  return `${from}:${card}`;
}

export function bidValue(state: CurseState, bid: Bid): number {
  if (bid.from === "table") return JOKER_VALUE;
  if (bid.from === "bank") return valueOf(bid.card);
  return cappedValue(characterAt(state, bid.seat), bid.card, present(state.removal).caps);
}

function openBids(state: CurseState): Bid[] {
  return removalAt(state, "suits")?.step.bids ?? [];
}

export function bidsOf(state: CurseState, seat: SeatId): Bid[] {
  return openBids(state).filter((bid) => bid.seat === seat);
}

/** The highest of some bids; of equals, the first. */
export function highest(state: CurseState, bids: Bid[]): Bid | undefined {
  return bids.toSorted((one, other) => bidValue(state, other) - bidValue(state, one))[0];
}

export function leadingBid(state: CurseState, attribute: Attribute): Bid | undefined {
  return highest(
    state,
    openBids(state).filter((bid) => bid.attribute === attribute),
  );
}

export function allReady({ involved, step }: RemovalAt<"suits">): boolean {
  return step.ready.length === involved.length;
}

export function sealedBids(state: CurseState): Bid[] {
  const removal = removalAt(state, "suits");
  if (!removal || !allReady(removal)) return [];
  return ATTRIBUTES.flatMap((attribute) => leadingBid(state, attribute) ?? []);
}

/** The Jokers on the table that back no offer, or only the offers of `except`. */
export function freeTableJokers(state: CurseState, except: SeatId | null): number {
  const backing = openBids(state).filter(({ from, seat }) => from === "table" && seat !== except);
  return state.jokers.table.length - backing.length;
}

/** The cards of a player's own that could go into one suit, the Bank's first. */
export function ownBids(state: CurseState, seat: SeatId, attribute: Attribute): Bid[] {
  const { bank, piles } = characterAt(state, seat);
  const { active } = piles[attribute];
  const banked = [...new Set(bank)].filter((card) => attributeOf(card) === attribute);
  const bids = banked.map((card): Bid => ({ seat, attribute, from: "bank", card }));
  return active ? [...bids, { seat, attribute, from: "active", card: active }] : bids;
}

/** For when a player's Active Cards have changed. */
export function lapseBids(table: Table, seat: SeatId, changed: Attribute[]): void {
  const removal = removalAt(table.state, "suits");
  if (!removal || !findInvolved(table.state, seat)) return;
  const before = bidsOf(table.state, seat);
  const bids = before.filter(
    ({ from, attribute }) => from !== "active" || !changed.includes(attribute),
  );
  if (bids.length < before.length) table.record({ type: "cards-offered", seat, bids });
  // Whether or not the card was on offer: readiness is public, and would tell the GM which.
  if (removal.step.ready.includes(seat) && !allReady(removal)) {
    table.record({ type: "readiness-changed", seat, ready: false });
  }
}
