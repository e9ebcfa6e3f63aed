import type { SeatId } from "@/lib/engine/seats";
import { cappedValue } from "../core/caps";
import { attributeOf, ATTRIBUTES, valueOf } from "../core/cards";
import type { Attribute } from "../core/cards";
import { characterAt, findInvolved, present, removalAt } from "../core/lookup";
import type { RemovalAt } from "../core/lookup";
import type { Bid, BidCard } from "../core/removal-state";
import type { CurseState } from "../core/state";
import type { BidContext } from "./events";

const JOKER_VALUE = 15;

/** The value that identifies a card in a move: "bank:K♥", "active:2♦", "table:red-joker". */
export function bidName({ from, card }: BidCard): string {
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

/** The highest of these bids. Among equal ones, the first. */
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

/** How many Jokers on the table nobody has bid. Bids made by `except` are not counted. */
export function freeTableJokers(state: CurseState, except: SeatId | null): number {
  const backing = openBids(state).filter(({ from, seat }) => from === "table" && seat !== except);
  return state.jokers.table.length - backing.length;
}

/** The bids that a player could make for one suit with their own cards, Bank cards first. */
export function ownBids(state: CurseState, seat: SeatId, attribute: Attribute): Bid[] {
  const { bank, piles } = characterAt(state, seat);
  const { active } = piles[attribute];
  const banked = [...new Set(bank)].filter((card) => attributeOf(card) === attribute);
  const bids = banked.map((card): Bid => ({ seat, attribute, from: "bank", card }));
  return active ? [...bids, { seat, attribute, from: "active", card: active }] : bids;
}

/** Withdraws a player's bids of Active Cards that have just been replaced. */
export function lapseBids(context: BidContext, seat: SeatId, changed: Attribute[]): void {
  const removal = removalAt(context.state, "suits");
  if (!removal || !findInvolved(context.state, seat)) return;
  const before = bidsOf(context.state, seat);
  const bids = before.filter(
    ({ from, attribute }) => from !== "active" || !changed.includes(attribute),
  );
  if (bids.length < before.length) context.record({ type: "cards-offered", seat, bids });
  // The player stops being ready even if no bid lapsed. Readiness is public, so otherwise the GM
  // could tell which cards were bid.
  if (removal.step.ready.includes(seat) && !allReady(removal)) {
    context.record({ type: "readiness-changed", seat, ready: false });
  }
}
