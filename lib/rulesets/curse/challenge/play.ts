import { oneOf, option } from "@/lib/engine/fields";
import { say, type Phrase } from "@/lib/engine/phrase";
import { cappedValue } from "../core/caps";
import { ATTRIBUTE_NAME, shown, valueName, valueOf, without, type Card } from "../core/cards";
import type { Challenge, ExtraCard } from "../core/challenge-state";
import { taskWords } from "../core/entries";
import type { MoveHandlers } from "../core/handlers";
import { challengeById, characterAt, isPlaying, playerAt, present, turnIdOf } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseState } from "../core/state";
import { tableHeldJokers } from "../jokers/spend";
import type { MemoryMove } from "../memory/moves";
import { scopeOffers } from "../memory/scopes";
import type { ChallengeContext } from "./events";
import { closeChallenge } from "./keep";
import type { ChallengeMove } from "./moves";
import { resolve } from "./result";
import { atStep, refOf, totalOf, type ChallengeTurn } from "./turn";

export function activeCard(state: CurseState, { seat, attribute }: Challenge): Card | null {
  return characterAt(state, seat).piles[attribute].active;
}

export function usableScopes(state: CurseState, { seat, terms, usedScopes }: Challenge): string[] {
  return without(characterAt(state, seat).scopes, [...terms.ruledOut, ...usedScopes]);
}

export function awaitsGm(state: CurseState, challenge: Challenge, scope: string): boolean {
  return state.options.scopeClaims === "wait" && !challenge.allowedScopes.includes(scope);
}

/** Plays a face-up card. The Challenge then resolves, or goes to the "short" step. */
export function play(
  context: ChallengeContext,
  challenge: Challenge,
  card: Card,
  scope: string | null,
  push: ExtraCard | null,
): void {
  const { id, seat, terms } = challenge;
  const { difficulty } = terms;
  const character = characterAt(context.state, seat);
  const value = cappedValue(character, card, terms.caps);
  const unbound = cappedValue(character, card, without(terms.caps, terms.earningCaps));
  const total = totalOf(challenge) + value;
  context.record({
    type: "card-played",
    ...refOf(challenge),
    played: { card, value, unbound },
    scope,
    reason: push?.reason ?? "",
    extra: push !== null,
    total,
    difficulty,
  });
  const now = challengeById(context.state, id);
  if (difficulty === null) resolve(context, now, "effort");
  else if (total >= difficulty) resolve(context, now, "success");
  else context.record({ type: "step-reached", id, step: { name: "short" } });
}

export function playFirst(
  context: ChallengeContext,
  challenge: Challenge,
  scope: string | null,
): void {
  tableHeldJokers(context, challenge.seat);
  play(context, challenge, present(activeCard(context.state, challenge)), scope, null);
}

function mayConcede(state: CurseState, challenge: Challenge): boolean {
  return challenge.terms.needsScope || !activeCard(state, challenge);
}

export const playHandlers = {
  "play-card": atStep("attempt", (context, { scope }, challenge) => {
    if (!activeCard(context.state, challenge)) {
      const says = say`Your ${ATTRIBUTE_NAME[challenge.attribute]} is Exhausted. Refresh it, or concede.`;
      return refuse("exhausted", says, "exhaustion.block");
    }
    if (!challenge.terms.needsScope) return playFirst(context, challenge, null);
    if (!scope || !usableScopes(context.state, challenge).includes(scope)) {
      const says = "This takes a Scope that applies. Name one, define one, or give up the attempt.";
      return refuse("needs-scope", says, "challenge.require-scope");
    }
    if (!awaitsGm(context.state, challenge, scope)) return playFirst(context, challenge, scope);
    context.record({ type: "scope-claimed", ...refOf(challenge), scope, push: null });
  }),
  concede: atStep("attempt", (context, _, challenge) =>
    mayConcede(context.state, challenge)
      ? closeChallenge(context, challenge, "conceded")
      : refuse("must-play", "You have a card for this Challenge: play it.", "challenge.play"),
  ),
} satisfies MoveHandlers<ChallengeMove, ChallengeContext>;

/** The offer to define a Scope, to be shown within a turn that a new Scope would help with. */
export function defineScopeOffers(
  state: CurseState,
  { seat }: Challenge,
): CurseOffer<MemoryMove>[] {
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

export function askAttempt(state: CurseState, challenge: Challenge): ChallengeTurn {
  const turn = turnIdOf(challenge);
  const { needsScope } = challenge.terms;
  const card = activeCard(state, challenge);
  const scopes = needsScope ? usableScopes(state, challenge) : [];
  const concedes = mayConcede(state, challenge);
  const whyConcede = card ? "challenge.require-scope" : "exhaustion.block";
  const offers: ChallengeTurn["offers"] = [];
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
  if (needsScope) offers.push(...defineScopeOffers(state, challenge));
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
      task: say`try to ${taskWords(challenge.task)}`,
      help: attemptHelp(state, challenge, card),
      rule: concedes ? whyConcede : "challenge.play",
      default: { type: concedes ? "concede" : "play-card", turn },
    },
    offers,
  };
}
