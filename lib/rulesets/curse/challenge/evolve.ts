import { attributeOf } from "../core/cards";
import type { Attempt, Challenge, ChallengeStep, Terms } from "../core/challenge-state";
import type { Evolvers } from "../core/chapter";
import type { Draft } from "../core/draft";
import { discard, takeOwnCard } from "../core/edits";
import { present } from "../core/lookup";
import type { ChallengeEvent } from "./events";

function challengeAt(draft: Draft, id: string): Challenge {
  return present(draft.edit("challenges").find((challenge) => challenge.id === id));
}

function begin(draft: Draft, attempt: Attempt, terms: Terms, step: ChallengeStep): void {
  draft.state.serial++;
  if (attempt.purpose.to === "meditate") draft.player(attempt.seat).meditated = true;
  const fresh = { round: 0, played: [], usedScopes: [], allowedScopes: [] };
  draft.edit("challenges").push({ ...attempt, terms, step, ...fresh });
}

function reach(draft: Draft, id: string, step: ChallengeStep): void {
  const challenge = challengeAt(draft, id);
  challenge.step = step;
  challenge.round++;
}

export const evolvers: Evolvers<ChallengeEvent> = {
  "group-challenged"() {},
  "challenge-proposed"({ attempt, terms }, draft) {
    begin(draft, attempt, terms, { name: "proposed" });
  },
  "challenge-called"({ attempt, terms }, draft) {
    begin(draft, attempt, terms, { name: "attempt" });
  },
  "proposal-rated"({ id, attribute, terms }, draft) {
    Object.assign(challengeAt(draft, id), { attribute, terms });
    reach(draft, id, { name: "attempt" });
  },
  "caps-applied"({ id, caps }, draft) {
    challengeAt(draft, id).terms.caps = caps;
  },
  "step-reached"({ id, step }, draft) {
    reach(draft, id, step);
  },
  "scope-claimed"({ id, scope, push }, draft) {
    reach(draft, id, { name: "claim", scope, push });
  },
  "scope-judged"({ id, scope, applies }, draft) {
    const challenge = challengeAt(draft, id);
    (applies ? challenge.allowedScopes : challenge.terms.ruledOut).push(scope);
  },
  "card-played"({ id, seat, played, scope, extra }, draft) {
    const challenge = challengeAt(draft, id);
    takeOwnCard(draft, seat, { from: "active", card: played.card });
    challenge.played.push(played);
    if (extra && scope) challenge.usedScopes.push(scope);
  },
  "challenge-resolved"({ id, result }, draft) {
    reach(draft, id, { name: "keep", result });
  },
  "cards-settled"({ seat, kept, banked }, draft) {
    const character = draft.character(seat);
    character.bank.push(...banked);
    for (const card of kept.toReversed()) {
      const pile = character.piles[attributeOf(card)];
      if (pile.active) pile.faceDown.unshift(pile.active);
      pile.active = card;
    }
  },
  "bank-discarded"({ seat, cards }, draft) {
    for (const card of cards) takeOwnCard(draft, seat, { from: "bank", card });
    discard(draft, cards);
  },
  "challenge-closed"({ id }, draft) {
    draft.state.challenges = draft.state.challenges.filter((challenge) => challenge.id !== id);
  },
};
