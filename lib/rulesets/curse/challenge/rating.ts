import { anyOf } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { capIds, capOptions } from "../core/caps";
import type { Challenge } from "../core/challenge-state";
import { taskWords } from "../core/entries";
import { allAmong } from "../core/fields";
import { byGm, type MoveHandlers } from "../core/handlers";
import { characterAt, present, turnIdOf } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { ChallengeContext } from "./events";
import { closeChallenge } from "./keep";
import type { ChallengeMove } from "./moves";
import { applyPurpose } from "./result";
import { exampleRating, gmTerms, ratingFields, whyNotRating } from "./terms";
import { atStep, refOf, type ChallengeTurn } from "./turn";

const RULE = "challenge.call";

/** The GM may cancel until a card is played; a player may withdraw only a proposal. */
function mayCancel(state: CurseState, seat: SeatId, challenge: Challenge): boolean {
  if (seat === state.gm) return challenge.played.length === 0;
  return seat === challenge.seat && challenge.step.name === "proposed";
}

function mayApplyCaps(state: CurseState, { seat, step }: Challenge): boolean {
  return step.name === "attempt" && characterAt(state, seat).caps.length > 0;
}

export const ratingHandlers = {
  "rate-proposal": atStep("proposed", (context, move, challenge) => {
    const character = characterAt(context.state, challenge.seat);
    const terms = gmTerms(context, challenge.id, character, move);
    const rated = { ...refOf(challenge), attribute: move.attribute, terms };
    return whyNotRating(move, [character]) ?? context.record({ type: "proposal-rated", ...rated });
  }),
  "wave-through": atStep("proposed", (context, _, challenge) => {
    closeChallenge(context, challenge, "waved");
    applyPurpose(context, challenge, true);
  }),
  "cancel-challenge"(context, move) {
    const challenge = context.state.challenges.find(({ id }) => id === move.challenge);
    if (!challenge || !mayCancel(context.state, context.actor.seat, challenge)) {
      const says =
        "The GM can cancel a Challenge until a card is played, and a player can withdraw their own proposal.";
      return refuse("cannot-cancel", says, RULE);
    }
    closeChallenge(context, challenge, "cancelled");
  },
  "apply-caps": byGm((context, { challenge: id, caps }) => {
    const { state } = context;
    const challenge = state.challenges.find((open) => open.id === id && mayApplyCaps(state, open));
    if (!challenge || !allAmong(capIds([characterAt(state, challenge.seat)]), caps)) {
      const says =
        "Only the character's own caps can touch a Challenge, and only before a card is played.";
      return refuse("cannot-cap", says, "cap.limit");
    }
    context.thread = id;
    context.record({ type: "caps-applied", ...refOf(challenge), caps });
  }),
} satisfies MoveHandlers<ChallengeMove, ChallengeContext>;

export function askRating(state: CurseState, challenge: Challenge): ChallengeTurn {
  const turn = turnIdOf(challenge);
  const among = [characterAt(state, challenge.seat)];
  const rating = exampleRating(among, challenge.attribute, present(challenge.terms.difficulty));
  return {
    turn: {
      kind: "rate",
      task: say`rate ${{ character: challenge.character }}'s attempt to ${taskWords(challenge.task)}`,
      help: ["Give it a difficulty, or wave it through if it is routine."],
      rule: RULE,
      default: { type: "cancel-challenge", challenge: challenge.id },
    },
    offers: [
      {
        type: "rate-proposal",
        action: ["Call the Challenge"],
        rule: RULE,
        fields: ratingFields(among),
        narration: "Set out what they face.",
        example: { type: "rate-proposal", turn, ...rating },
      },
      {
        type: "wave-through",
        action: ["Wave it through"],
        rule: RULE,
        fields: [],
        narration: "Tell how it goes.",
        example: { type: "wave-through", turn },
      },
    ],
  };
}

/** Offers that don't wait for a turn: cancelling an open Challenge, and changing its caps. */
export function amendOffers(
  state: CurseState,
  seat: SeatId,
  challenge: Challenge,
): CurseOffer<ChallengeMove>[] {
  const { id, step, terms, lineUp } = challenge;
  const isGm = seat === state.gm;
  const offers: CurseOffer<ChallengeMove>[] = [];
  if (mayCancel(state, seat, challenge)) {
    offers.push({
      type: "cancel-challenge",
      subject: `challenge:${id}`,
      ...(isGm && step.name === "proposed" && { turnId: turnIdOf(challenge) }),
      action: [isGm ? "Cancel the Challenge" : "Withdraw the proposal"],
      ...(lineUp?.rest[0] && { warning: ["What is lined up after it is cancelled too."] }),
      rule: RULE,
      fields: [],
      example: { type: "cancel-challenge", challenge: id },
    });
  }
  if (isGm && mayApplyCaps(state, challenge)) {
    const among = [characterAt(state, challenge.seat)];
    const caps = capIds(among).filter((cap) => terms.caps.includes(cap));
    offers.push({
      type: "apply-caps",
      subject: `challenge:${id}`,
      action: ["Say which caps touch it"],
      rule: "cap.limit",
      fields: anyOf("caps", "Caps that touch it", capOptions(among)),
      example: { type: "apply-caps", challenge: id, caps },
    });
  }
  return offers;
}
