import { findGateway, openGateway } from "../between-points/gateways";
import { changePool } from "../between-points/pool";
import type { Challenge, Result, Verdict } from "../core/challenge-state";
import { present } from "../core/lookup";
import { askNarration } from "../narration/narration";
import type { ChallengeContext } from "./events";
import { inGroup, refOf, tallyOf } from "./turn";

export const HIS_GATEWAY_PRICE = 3;

/** Applies the effects of meditating, Opening, closing or navigating, once the result is known. */
export function applyPurpose(
  context: ChallengeContext,
  challenge: Challenge,
  succeeded: boolean,
): void {
  const { purpose, character } = challenge;
  switch (purpose.to) {
    case "act":
      return;
    case "meditate":
      if (succeeded) changePool(context, -1, "meditation");
      return;
    case "open":
      if (succeeded) openGateway(context, { who: "character", character }, purpose.place);
      return;
    case "navigate":
      if (!succeeded) changePool(context, 1, "lost");
      return;
    case "close": {
      // Somebody else may have closed the gateway during this Challenge.
      const gateway = findGateway(context.state, purpose.gateway);
      if (succeeded && gateway) context.record({ type: "gateway-closed", gateway, by: character });
      if (purpose.his) changePool(context, HIS_GATEWAY_PRICE, "his-gateway");
    }
  }
}

export function askToNarrate(
  context: ChallengeContext,
  challenge: Challenge,
  how: Omit<Verdict, "task">,
): void {
  const { id, seat, character, task, terms } = challenge;
  const narrator = terms.calledBy === "gm" ? context.state.gm : seat;
  askNarration(context, narrator, character, {
    of: "challenge",
    thread: id,
    verdict: { task, ...how },
    ...inGroup(challenge),
  });
}

export function resolve(context: ChallengeContext, challenge: Challenge, result: Result): void {
  const { task, terms, played } = challenge;
  const succeeded = result !== "failure";
  const passage = succeeded ? terms.success : terms.failure;
  const tally = tallyOf(challenge);
  context.record({
    type: "challenge-resolved",
    ...refOf(challenge),
    ...inGroup(challenge),
    task,
    result,
    tally,
    passage,
  });
  const unbound = played.reduce((total, card) => total + card.unbound, 0);
  if (!succeeded && unbound >= present(terms.difficulty)) changePool(context, -1, "cap");
  applyPurpose(context, challenge, succeeded);
  if (!passage) askToNarrate(context, challenge, { result, tally });
}
