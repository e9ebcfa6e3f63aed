import { say } from "@/lib/engine/phrase";
import type { Phrase } from "@/lib/engine/phrase";
import { cappedValue } from "../caps";
import { ATTRIBUTE_NAME, shown, valueName, valueOf, without } from "../cards";
import type { Card } from "../cards";
import { scopeOffers } from "../characters/scopes";
import { oneOf, option } from "../fields";
import { tableHeldJokers } from "../jokers";
import { challengeById, characterAt, isPlaying, playerAt, present } from "../lookup";
import type { CurseState } from "../state";
import { refuse } from "../table";
import type { CurseOffer, Rules, Table } from "../table";
import { close } from "./keep";
import { resolve } from "./result";
import type { Challenge, Push } from "./state";
import { atStep, totalOf, turnIdOf, within } from "./turn";
import type { Question } from "./turn";

export function activeCard(state: CurseState, { seat, attribute }: Challenge): Card | null {
  return characterAt(state, seat).piles[attribute].active;
}

export function usableScopes(state: CurseState, { seat, terms, usedScopes }: Challenge): string[] {
  return without(characterAt(state, seat).scopes, [...terms.ruledOut, ...usedScopes]);
}

export function awaitsGm(state: CurseState, challenge: Challenge, scope: string): boolean {
  return state.options.scopeClaims === "wait" && !challenge.allowedScopes.includes(scope);
}

/** Plays a face-up card, and moves on to the result or to falling short. */
export function play(
  table: Table,
  challenge: Challenge,
  card: Card,
  scope: string | null,
  push: Push | null,
): void {
  const { id, seat, terms } = challenge;
  const { difficulty } = terms;
  const character = characterAt(table.state, seat);
  const value = cappedValue(character, card, terms.caps);
  const unbound = cappedValue(character, card, without(terms.caps, terms.earningCaps));
  const total = totalOf(challenge) + value;
  table.record({
    type: "card-played",
    ...within(challenge),
    played: { card, value, unbound },
    scope,
    reason: push?.reason ?? "",
    extra: push !== null,
    total,
    difficulty,
  });
  const now = challengeById(table.state, id);
  if (difficulty === null) resolve(table, now, "effort");
  else if (total >= difficulty) resolve(table, now, "success");
  else table.record({ type: "step-reached", id, step: { name: "short" } });
}

export function playFirst(table: Table, challenge: Challenge, scope: string | null): void {
  tableHeldJokers(table, challenge.seat);
  play(table, challenge, present(activeCard(table.state, challenge)), scope, null);
}

function mayConcede(state: CurseState, challenge: Challenge): boolean {
  return challenge.terms.needsScope || !activeCard(state, challenge);
}

export const playRules = {
  "play-card": atStep("attempt", (table, { scope }, challenge) => {
    if (!activeCard(table.state, challenge)) {
      const says = say`Your ${ATTRIBUTE_NAME[challenge.attribute]} is Exhausted. Refresh it, or concede.`;
      return refuse("exhausted", says, "exhaustion.block");
    }
    if (!challenge.terms.needsScope) return playFirst(table, challenge, null);
    if (!scope || !usableScopes(table.state, challenge).includes(scope)) {
      const says = "This takes a Scope that applies. Name one, define one, or give up the attempt.";
      return refuse("needs-scope", says, "challenge.require-scope");
    }
    if (!awaitsGm(table.state, challenge, scope)) return playFirst(table, challenge, scope);
    table.record({ type: "scope-claimed", ...within(challenge), scope, push: null });
  }),
  concede: atStep("attempt", (table, _, challenge) =>
    mayConcede(table.state, challenge)
      ? close(table, challenge, "conceded")
      : refuse("must-play", "You have a card for this Challenge: play it.", "challenge.play"),
  ),
} satisfies Rules;

/** Defining a Scope, offered beside the decision that it would help with. */
export function defineHere(state: CurseState, { seat }: Challenge): CurseOffer[] {
  const player = playerAt(state, seat);
  return isPlaying(player) ? scopeOffers(state, player) : [];
}

export function cardWorth(state: CurseState, { seat, terms }: Challenge, card: Card): Phrase {
  const value = cappedValue(characterAt(state, seat), card, terms.caps);
  return value < valueOf(card) ? say`${shown(card)} (capped at ${value})` : [shown(card)];
}

function attemptHelp(state: CurseState, challenge: Challenge, card: Card | null): Phrase {
  const { difficulty, hidden, needsScope } = challenge.terms;
  const name = ATTRIBUTE_NAME[challenge.attribute];
  if (!card) return say`Your ${name} is Exhausted. Refresh it to play, or concede.`;
  const rated = hidden || difficulty === null ? "hidden" : valueName(difficulty);
  const against =
    difficulty === null
      ? "This can't fail: the card shows how well it goes."
      : `The difficulty is ${rated}.`;
  const demand = needsScope ? " The GM asks for a Scope that applies." : "";
  return say`Your ${name} card is ${cardWorth(state, challenge, card)}. ${against}${demand}`;
}

export function askAttempt(state: CurseState, challenge: Challenge): Question {
  const turn = turnIdOf(challenge);
  const { needsScope } = challenge.terms;
  const card = activeCard(state, challenge);
  const scopes = needsScope ? usableScopes(state, challenge) : [];
  const concedes = mayConcede(state, challenge);
  const whyConcede = card ? "challenge.require-scope" : "exhaustion.block";
  const offers: Question["offers"] = [];
  if (card && (!needsScope || scopes.length > 0)) {
    const options = scopes.map((scope) => option(scope, scope));
    offers.push({
      type: "play-card",
      action: say`Play ${shown(card)}`,
      rule: "challenge.play",
      fields: needsScope ? [oneOf("scope", "The Scope that applies", options)] : [],
      narration: "Describe the attempt.",
      example: { type: "play-card", turn, ...(needsScope && { scope: scopes[0] }) },
    });
  }
  if (needsScope) offers.push(...defineHere(state, challenge));
  if (concedes) {
    offers.push({
      type: "concede",
      action: ["Give up the attempt"],
      rule: whyConcede,
      fields: [],
      narration: "Show why it is beyond them.",
      example: { type: "concede", turn },
    });
  }
  return {
    turn: {
      kind: "attempt",
      task: say`try to ${challenge.task}`,
      help: attemptHelp(state, challenge, card),
      rule: concedes ? whyConcede : "challenge.play",
      default: { type: concedes ? "concede" : "play-card", turn },
    },
    offers,
  };
}
