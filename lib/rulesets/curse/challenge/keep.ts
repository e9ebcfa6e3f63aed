import { numberIn, oneOf, option, someOf } from "@/lib/engine/fields";
import { count, listOf, say } from "@/lib/engine/phrase";
import { changePool } from "../between-points/pool";
import { turnUpAll } from "../cards/piles";
import { shown, valueOf, without, type Card } from "../core/cards";
import type { Challenge } from "../core/challenge-state";
import { cardOption, chosen, named, type Named } from "../core/fields";
import type { MoveHandlers } from "../core/handlers";
import { BANK_SIZE } from "../core/limits";
import { characterAt, playerAt, turnIdOf } from "../core/lookup";
import { refuse } from "../core/refusals";
import type { CurseState } from "../core/state";
import { spendMemory } from "../memory/spend";
import type { ChallengeContext, Closing } from "./events";
import { goesOn, openNext } from "./line-up";
import type { ChallengeMove } from "./moves";
import { askToNarrate } from "./result";
import { atStep, inGroup, refOf, type ChallengeAt, type ChallengeTurn } from "./turn";

const FREE_MARGIN = 5;

function playedCards({ played }: Challenge): Card[] {
  return played.map(({ card }) => card);
}

export function keepsFree({ played: [first], terms: { difficulty }, purpose }: Challenge): boolean {
  if (!first || difficulty === null || purpose.to === "meditate") return false;
  return first.value >= difficulty + FREE_MARGIN;
}

function mostInMemory(state: CurseState, { seat, played }: Challenge): number {
  return Math.min(playerAt(state, seat).memory, played.length);
}

/**
 * The Bank sorted from its lowest card up, and the number of cards that it holds over its limit.
 */
function overflow(state: CurseState, { seat }: Challenge): { bank: Named<Card>[]; extra: number } {
  const bank = characterAt(state, seat).bank.toSorted(
    (one, other) => valueOf(one) - valueOf(other),
  );
  return { bank: named(bank, String), extra: bank.length - BANK_SIZE };
}

export function closeChallenge(
  context: ChallengeContext,
  challenge: Challenge,
  how: Closing,
): void {
  context.thread = challenge.id;
  turnUpAll(context, challenge.seat);
  const { id, task, lineUp } = challenge;
  const dropped =
    how !== "cancelled" && goesOn(context, challenge) ? 0 : (lineUp?.rest.length ?? 0);
  context.record({
    type: "challenge-closed",
    ...refOf(challenge),
    ...inGroup(challenge),
    task,
    how,
    ...(dropped > 0 && { dropped }),
  });
  if (how === "conceded") askToNarrate(context, challenge, { result: how });
  if (lineUp && dropped === 0) openNext(context, challenge, lineUp, id);
}

function settle(context: ChallengeContext, challenge: Challenge, kept: Card[]): void {
  const banked = without(playedCards(challenge), kept);
  context.record({ type: "cards-settled", ...refOf(challenge), kept, banked });
}

function finish(context: ChallengeContext, challenge: ChallengeAt<"keep">): void {
  if (overflow(context.state, challenge).extra <= 0)
    return closeChallenge(context, challenge, "settled");
  const { id, step } = challenge;
  context.record({ type: "step-reached", id, step: { name: "discard", result: step.result } });
}

export function bankAll(context: ChallengeContext, challenge: ChallengeAt<"keep">): void {
  settle(context, challenge, []);
  finish(context, challenge);
}

function discard(context: ChallengeContext, { seat, character }: Challenge, cards: Card[]): void {
  context.record({ type: "bank-discarded", seat, character, cards });
}

/** Ends a Challenge that nobody will finish, with its cards banked as they would be by default. */
export function abandonChallenge(context: ChallengeContext, challenge: Challenge): void {
  context.thread = challenge.id;
  if (challenge.played.length > 0 && challenge.step.name !== "discard")
    settle(context, challenge, []);
  const { bank, extra } = overflow(context.state, challenge);
  if (extra > 0)
    discard(
      context,
      challenge,
      bank.slice(0, extra).map(({ item }) => item),
    );
  closeChallenge(context, challenge, "result" in challenge.step ? "settled" : "cancelled");
}

export const keepHandlers = {
  "bank-cards": atStep("keep", (context, _, challenge) => bankAll(context, challenge)),
  "keep-free": atStep("keep", (context, _, challenge) => {
    if (!keepsFree(challenge)) {
      const says = `Keeping is free only when the first card beats the difficulty by ${FREE_MARGIN} or more, and never when meditating. Bank it, or pay to keep it.`;
      return refuse("not-free", says, "challenge.keep-free");
    }
    settle(context, challenge, playedCards(challenge));
    finish(context, challenge);
  }),
  "keep-cards": atStep("keep", (context, { cards, memory }, challenge) => {
    const kept = chosen(named(playedCards(challenge), String), cards);
    if (!kept)
      return refuse(
        "not-played",
        "You can keep only the cards that you played.",
        "challenge.keep-paid",
      );
    if (keepsFree(challenge))
      return refuse("is-free", "You can keep that card for nothing.", "challenge.keep-free");
    if (memory > mostInMemory(context.state, challenge)) {
      return refuse(
        "not-enough-memory",
        "Pay at most 1 Memory point a card, and no more than you have.",
        "memory.spend",
      );
    }
    const inMemory = Math.min(memory, kept.length);
    settle(context, challenge, kept);
    if (inMemory > 0) spendMemory(context, challenge.seat, inMemory, "keep");
    changePool(context, kept.length - inMemory, "keep");
    finish(context, challenge);
  }),
  "discard-cards": atStep("discard", (context, move, challenge) => {
    const { bank, extra } = overflow(context.state, challenge);
    const cards = chosen(bank, move.cards);
    if (cards?.length !== extra) {
      const says = `A Bank holds ${BANK_SIZE} cards. Pick ${extra} of yours to discard.`;
      return refuse("bank-full", says, "bank.fill");
    }
    discard(context, challenge, cards);
    closeChallenge(context, challenge, "settled");
  }),
} satisfies MoveHandlers<ChallengeMove, ChallengeContext>;

function keepOffer(state: CurseState, challenge: Challenge): ChallengeTurn["offers"][number] {
  const turn = turnIdOf(challenge);
  if (keepsFree(challenge)) {
    const example = { type: "keep-free", turn } as const;
    // Until the Bank is full, a card does more good there.
    const isBankFull = overflow(state, challenge).extra >= 0;
    return {
      type: "keep-free",
      action: ["Keep it, at no cost"],
      rule: "challenge.keep-free",
      fields: [],
      example,
      ...(isBankFull && { suggested: example }),
    };
  }
  const cards = named(playedCards(challenge), String);
  const memory = mostInMemory(state, challenge);
  const options = cards.map(({ value, item }) => cardOption(value, item));
  const prices = [option(1, "Spend 1 Memory point"), option(0, "Give the GM 1 Between point")];
  const single = cards.length === 1;
  const pay = single
    ? oneOf("memory", "Pay for it", prices)
    : numberIn("memory", "Pay in Memory for up to", [0, memory]);
  return {
    type: "keep-cards",
    action: [single ? "Pay to keep it" : "Pay to keep cards"],
    cost: [
      memory > 0
        ? "1 Memory point a card, or 1 Between point to the GM"
        : "1 Between point to the GM a card",
    ],
    rule: "challenge.keep-paid",
    fields: [
      ...(single ? [] : [someOf("cards", "Keep", options, [1, cards.length])]),
      ...(memory > 0 ? [pay] : []),
    ],
    example: {
      type: "keep-cards",
      turn,
      cards: cards.slice(0, 1).map(({ value }) => value),
      memory,
    },
  };
}

export function askKeep(state: CurseState, challenge: Challenge): ChallengeTurn {
  const turn = turnIdOf(challenge);
  const cards = playedCards(challenge);
  const bank = { type: "bank-cards", turn } as const;
  return {
    turn: {
      kind: "keep",
      task: say`bank or keep ${listOf(cards.map(shown))}`,
      help: [
        `A kept card goes back on its pile. Banked cards are for Removal Challenges, which take ${BANK_SIZE}.`,
      ],
      rule: "bank.fill",
      default: bank,
    },
    offers: [
      {
        type: "bank-cards",
        action: [cards.length === 1 ? "Bank it" : "Bank them"],
        rule: "bank.fill",
        fields: [],
        example: bank,
      },
      keepOffer(state, challenge),
    ],
  };
}

export function askDiscard(state: CurseState, challenge: Challenge): ChallengeTurn {
  const { bank, extra } = overflow(state, challenge);
  const cards = bank.slice(0, extra).map(({ value }) => value);
  const lowest = { type: "discard-cards", turn: turnIdOf(challenge), cards } as const;
  const options = bank.map(({ value, item }) => cardOption(value, item));
  return {
    turn: {
      kind: "discard",
      task: say`discard ${count(extra, "card")} from the Bank`,
      help: [`A Bank holds ${BANK_SIZE} cards.`],
      rule: "bank.fill",
      default: lowest,
    },
    offers: [
      {
        type: "discard-cards",
        action: ["Discard"],
        rule: "bank.fill",
        fields: [someOf("cards", `Discard ${extra}`, options, [extra, extra])],
        example: lowest,
      },
    ],
  };
}
