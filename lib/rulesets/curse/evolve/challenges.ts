import type { Changes } from ".";
import { attributeOf } from "../cards";
import type { Attempt, ChallengeStep, Terms } from "../challenge/state";
import type { ChallengeEvent } from "../events/challenges";
import { challengeById, characterAt, playerAt } from "../lookup";
import type { CurseState } from "../state";
import { lift } from "./cards";

function begin(state: CurseState, attempt: Attempt, terms: Terms, step: ChallengeStep): void {
  state.serial++;
  if (attempt.purpose.to === "meditate") playerAt(state, attempt.seat).meditated = true;
  const fresh = { round: 0, played: [], usedScopes: [], allowedScopes: [] };
  state.challenges.push({ ...attempt, terms, step, ...fresh });
}

function reach(state: CurseState, id: string, step: ChallengeStep): void {
  const challenge = challengeById(state, id);
  challenge.step = step;
  challenge.round++;
}

export const challengeChanges: Changes<ChallengeEvent> = {
  "group-challenged"() {},
  "challenge-proposed"({ attempt, terms }, state) {
    begin(state, attempt, terms, { name: "proposed" });
  },
  "challenge-called"({ attempt, terms }, state) {
    begin(state, attempt, terms, { name: "attempt" });
  },
  "proposal-rated"({ id, attribute, terms }, state) {
    Object.assign(challengeById(state, id), { attribute, terms });
    reach(state, id, { name: "attempt" });
  },
  "caps-applied"({ id, caps }, state) {
    challengeById(state, id).terms.caps = caps;
  },
  "step-reached"({ id, step }, state) {
    reach(state, id, step);
  },
  "scope-claimed"({ id, scope, push }, state) {
    reach(state, id, { name: "claim", scope, push });
  },
  "scope-judged"({ id, scope, applies }, state) {
    const challenge = challengeById(state, id);
    (applies ? challenge.allowedScopes : challenge.terms.ruledOut).push(scope);
  },
  "card-played"({ id, seat, played, scope, extra }, state) {
    const challenge = challengeById(state, id);
    lift(state, seat, { from: "active", card: played.card });
    challenge.played.push(played);
    if (extra && scope) challenge.usedScopes.push(scope);
  },
  "challenge-resolved"({ id, result }, state) {
    reach(state, id, { name: "keep", result });
  },
  "cards-settled"({ seat, kept, banked }, state) {
    const character = characterAt(state, seat);
    character.bank.push(...banked);
    for (const card of kept.toReversed()) {
      const pile = character.piles[attributeOf(card)];
      if (pile.active) pile.faceDown.unshift(pile.active);
      pile.active = card;
    }
  },
  "challenge-closed"({ id }, state) {
    state.challenges = state.challenges.filter((challenge) => challenge.id !== id);
  },
};
