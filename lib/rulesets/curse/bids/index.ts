import { quoted } from "@/lib/engine/labels";
import { listOf, say } from "@/lib/engine/phrase";
import { without } from "../core/cards";
import type { Chapter, Describers, Evolvers } from "../core/chapter";
import { involvedAt, removalOf, removalStep } from "../core/edits";
import { cardList, entry } from "../core/entries";
import type { Bid } from "../core/removal-state";
import type { BidContext, BidEvent } from "./events";

function sameBid(one: Bid, other: Bid): boolean {
  return (["seat", "attribute", "from", "card"] as const).every((key) => one[key] === other[key]);
}

const evolvers: Evolvers<BidEvent> = {
  "cards-offered"({ seat, bids }, draft) {
    const step = removalStep(draft, "suits");
    // A bid that has not changed keeps its place, since the earliest bid wins a tie.
    const old = step.bids.filter((bid) => bid.seat !== seat || bids.some((b) => sameBid(b, bid)));
    step.bids = [...old, ...bids.filter((bid) => !old.some((b) => sameBid(b, bid)))];
  },
  "readiness-changed"({ seat, ready }, draft) {
    const step = removalStep(draft, "suits");
    step.ready = ready ? [...step.ready, seat] : without(step.ready, [seat]);
    if (!ready) step.lapses.push(seat);
  },
  "scopes-claimed"({ seat, scopes }, draft) {
    involvedAt(draft, seat).scopes = scopes;
    const { step } = removalOf(draft);
    if (step.name === "deck" || step.name === "spend") step.newClaims = true;
  },
};

const describers: Describers<BidEvent> = {
  "cards-offered": ({ seat, bids }) =>
    entry(
      "removal.suits",
      say`${{ seat }} offers ${bids.length > 0 ? cardList(bids.map(({ card }) => card)) : "no cards"}.`,
      {
        audience: "players",
      },
    ),
  "readiness-changed": ({ seat, ready }) =>
    entry("removal.suits", say`${{ seat }} is ${ready ? "ready" : "no longer ready"}.`),
  "scopes-claimed": ({ character, scopes }) =>
    entry(
      "removal.draw",
      say`${{ character }} calls on ${scopes.length > 0 ? listOf(scopes.map(quoted)) : "no Scope"}.`,
    ),
};

/**
 * The cards and Scopes that players have put forward in a Removal Challenge. This is apart from
 * `removal/` because chapters below that one change them too: a Refresh or a Joker withdraws a bid,
 * and a Scope can be claimed as it is defined.
 */
export const bidsChapter: Chapter<never, BidEvent, BidContext> = {
  moves: [],
  handlers: {},
  phases: {},
  evolvers,
  describers,
  irreversible: {},
};
