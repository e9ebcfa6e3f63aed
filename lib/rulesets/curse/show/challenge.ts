import { extras } from "../challenge/extra-cards";
import { activeCard, usableScopes } from "../challenge/play";
import { HIS_GATEWAY_PRICE } from "../challenge/result";
import { deciderOf, tallyOf, totalOf } from "../challenge/turn";
import { cappedValue } from "../core/caps";
import { pieceOf, valueName } from "../core/cards";
import type { Challenge, ChallengeStep, Purpose, Terms } from "../core/challenge-state";
import { characterAt, present } from "../core/lookup";
import { resultMoment } from "../core/moments";
import { canDefineScope } from "../core/scopes";
import type { CurseState } from "../core/state";
import { toldWith } from "../narration/results";
import type { ChallengeView, CurseView, ShortfallView } from "../view";
import { capView, suitView } from "./parts";

const STATUS: Record<ChallengeStep["name"], string> = {
  proposed: "Waiting for the GM to rate it",
  attempt: "Waiting for a card",
  claim: "Waiting for the GM to rule on a Scope",
  short: "Short of the difficulty",
  keep: "Banking or keeping",
  discard: "Making room in the Bank",
};

function difficultyText({ difficulty }: Terms, concealed: boolean): string {
  if (concealed) return "hidden";
  return difficulty === null ? "effort" : valueName(difficulty);
}

function rating(
  { step, terms }: Challenge,
  concealed: boolean,
): Pick<ChallengeView, "difficulty" | "difficultyText"> {
  if (step.name === "proposed") return { difficulty: null, difficultyText: "not yet rated" };
  return {
    difficulty: concealed ? null : terms.difficulty,
    difficultyText: difficultyText(terms, concealed),
  };
}

function stakes(purpose: Purpose): string | null {
  switch (purpose.to) {
    case "act":
      return null;
    case "meditate":
      return "Success takes 1 point from the Between.";
    case "open":
      return "Success Opens the gateway, and adds 1 Between point.";
    case "navigate":
      return "Failure adds 1 Between point. You can try again.";
    case "close":
      return purpose.his ? `Win or lose, this adds ${HIS_GATEWAY_PRICE} Between points.` : null;
  }
}

function nextCard(state: CurseState, challenge: Challenge): ChallengeView["next"] {
  const card = challenge.played.length === 0 && activeCard(state, challenge);
  if (!card) return null;
  const value = cappedValue(characterAt(state, challenge.seat), card, challenge.terms.caps);
  return { piece: pieceOf(card), value };
}

function shortfall(state: CurseState, challenge: Challenge, by: number): ShortfallView | null {
  if (by <= 0 || "result" in challenge.step) return null;
  return {
    by,
    scopes: usableScopes(state, challenge),
    mayDefineScope: canDefineScope(characterAt(state, challenge.seat)),
    cards: extras(state, challenge, by).map(({ attribute, card, chance }) => ({
      ...suitView(attribute),
      piece: card && pieceOf(card),
      chance,
    })),
  };
}

export function challengeView(
  state: CurseState,
  challenge: Challenge,
  isGm: boolean,
): ChallengeView {
  const { id, seat, character, attribute, task, step, terms, played, usedScopes } = challenge;
  const hidden = terms.hidden && played.length === 0;
  const rated = rating(challenge, hidden && !isGm);
  const next = nextCard(state, challenge);
  const total = totalOf(challenge);
  const reach = next?.value ?? total;
  return {
    ...suitView(attribute),
    id,
    seat,
    character,
    task,
    step: step.name,
    status: STATUS[step.name],
    waitingOn: deciderOf(state, challenge),
    ...rated,
    hidden,
    needsScope: terms.needsScope,
    ruledOut: terms.ruledOut,
    usedScopes,
    caps: characterAt(state, seat)
      .caps.filter((cap) => terms.caps.includes(cap.id))
      .map(capView),
    played: played.map(({ card, value }) => ({ piece: pieceOf(card), value })),
    total,
    result: "result" in step ? step.result : null,
    verdict: "result" in step ? resultMoment(step.result, tallyOf(challenge)) : null,
    next,
    shortfall:
      rated.difficulty && reach ? shortfall(state, challenge, rated.difficulty - reach) : null,
    stakes: stakes(challenge.purpose),
    linedUp: (challenge.lineUp?.rest ?? []).map(({ attribute, task, terms }) => ({
      ...suitView(attribute),
      task,
      difficultyText: difficultyText(terms, terms.hidden && !isGm),
    })),
  };
}

export function resultViews(state: CurseState): CurseView["results"] {
  return state.narrations.flatMap((narration) => {
    const { character, telling } = narration;
    if (telling.of !== "challenge" || !telling.verdict) return [];
    const { task, result, tally } = telling.verdict;
    const turn = present(toldWith(state, narration)[0]).id;
    return { turn, character, task, verdict: resultMoment(result, tally) };
  });
}
