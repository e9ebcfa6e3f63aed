import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { capIds, capOptions } from "../caps";
import { allAmong, anyOf } from "../fields";
import { characterAt, present } from "../lookup";
import type { CurseState } from "../state";
import { byGm, refuse } from "../table";
import type { CurseOffer, Rules } from "../table";
import { close } from "./keep";
import { applyPurpose } from "./result";
import type { Challenge } from "./state";
import { exampleRating, gmTerms, ratingFields, whyNotRating } from "./terms";
import { atStep, turnIdOf, within } from "./turn";
import type { Question } from "./turn";

const RULE = "challenge.call";

/** The GM may cancel until a card is played; a player may withdraw only a proposal. */
function mayCancel(state: CurseState, seat: SeatId, challenge: Challenge): boolean {
  if (seat === state.gm) return challenge.played.length === 0;
  return seat === challenge.seat && challenge.step.name === "proposed";
}

function mayApplyCaps(state: CurseState, { seat, step }: Challenge): boolean {
  return step.name === "attempt" && characterAt(state, seat).caps.length > 0;
}

export const ratingRules = {
  "rate-proposal": atStep("proposed", (table, move, challenge) => {
    const character = characterAt(table.state, challenge.seat);
    const terms = gmTerms(table, challenge.id, character, move);
    const rated = { ...within(challenge), attribute: move.attribute, terms };
    return whyNotRating(move, [character]) ?? table.record({ type: "proposal-rated", ...rated });
  }),
  "wave-through": atStep("proposed", (table, _, challenge) => {
    close(table, challenge, "waved");
    applyPurpose(table, challenge, true);
  }),
  "cancel-challenge"(table, move) {
    const challenge = table.state.challenges.find(({ id }) => id === move.challenge);
    if (!challenge || !mayCancel(table.state, table.actor.seat, challenge)) {
      const says =
        "The GM can cancel a Challenge until a card is played, and a player can withdraw their own proposal.";
      return refuse("cannot-cancel", says, RULE);
    }
    close(table, challenge, "cancelled");
  },
  "apply-caps": byGm((table, { challenge: id, caps }) => {
    const { state } = table;
    const challenge = state.challenges.find((open) => open.id === id && mayApplyCaps(state, open));
    if (!challenge || !allAmong(capIds([characterAt(state, challenge.seat)]), caps)) {
      const says =
        "Only the character's own caps can touch a Challenge, and only before a card is played.";
      return refuse("cannot-cap", says, "cap.limit");
    }
    table.thread = id;
    table.record({ type: "caps-applied", ...within(challenge), caps });
  }),
} satisfies Rules;

export function askRating(state: CurseState, challenge: Challenge): Question {
  const turn = turnIdOf(challenge);
  const among = [characterAt(state, challenge.seat)];
  const rating = exampleRating(among, challenge.attribute, present(challenge.terms.difficulty));
  return {
    turn: {
      kind: "rate",
      task: say`rate ${{ character: challenge.character }}'s attempt to ${challenge.task}`,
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

/** What may be done to an open Challenge out of turn. */
export function amendOffers(state: CurseState, seat: SeatId, challenge: Challenge): CurseOffer[] {
  const { id, step, terms } = challenge;
  const isGm = seat === state.gm;
  const offers: CurseOffer[] = [];
  if (mayCancel(state, seat, challenge)) {
    offers.push({
      type: "cancel-challenge",
      subject: `challenge:${id}`,
      ...(isGm && step.name === "proposed" && { turnId: turnIdOf(challenge) }),
      action: [isGm ? "Cancel the Challenge" : "Withdraw the proposal"],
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
