import { say } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { answersRequest } from "../core/handlers";
import { findPc, required } from "../core/lookup";
import { offer } from "../core/offers";
import type { QuestionPrompts, RequestPrompts, TurnDetails } from "../core/prompts";
import { STALE } from "../core/refusals";
import { findRequest, sceneAskedIn } from "../core/requests";
import type { Roll, SceneId } from "../core/roll-state";
import type { State } from "../core/state";
import { isIntervening, letBlowGo, spendChance } from "./bystanders";
import type { RollingContext } from "./events";
import { interveneOffers } from "./move-form";
import type { RollingHandlers, RollingOffer } from "./moves";
import { answersQuestion } from "./questions";
import { settle } from "./resolving";

// A bystander's turn to Intervene, or to let the violence happen.

const RULE = "grown.intervene";

function letAttackGo(context: RollingContext, attack: Roll, by: CharacterId): undefined {
  spendChance(context, attack, by);
  context.withinRoll(attack, () => settle(context, attack));
}

function attackWaitingFor({ rolls }: State, id: CharacterId): Roll | undefined {
  return rolls.find(
    ({ waiting }) => waiting?.question.kind === "intervene" && waiting.question.by === id,
  );
}

/** Lets the violence go on that waits for a character who is leaving the story. */
export function stopWaitingFor(context: RollingContext, id: CharacterId): void {
  for (let attack; (attack = attackWaitingFor(context.state, id));)
    letAttackGo(context, attack, id);
  for (let request; (request = findRequest(context.state, "step-in", id));) {
    context.close(request);
    letBlowGo(context, request);
  }
}

const standByAttack = answersQuestion("intervene", (context, _: { turn: string }, roll, { by }) => {
  if (isIntervening(context.state, by, roll.character)) return STALE;
  context.record({ type: "stood-by", character: by });
  letAttackGo(context, roll, by);
});

const standByBlow = answersRequest(
  "step-in",
  (context: RollingContext, _: { turn: string }, request) => {
    if (isIntervening(context.state, request.character, request.blow.from)) return STALE;
    context.record({ type: "stood-by", character: request.character });
    letBlowGo(context, request);
  },
);

export const steppingInHandlers = {
  "stand-by": (context, move) =>
    context.state.requests.some(({ id }) => id === move.turn)
      ? standByBlow(context, move)
      : standByAttack(context, move),
} satisfies RollingHandlers;

function turnFor(
  turn: string,
  attacker: CharacterId,
  victim: CharacterId,
): TurnDetails<RollingOffer["example"]> {
  return {
    task: say`step in for ${{ character: victim }}, or stand by`,
    help: say`${{ character: attacker }} is about to hurt ${{ character: victim }}. The harm waits for you.`,
    rule: RULE,
    blocking: true,
    default: { type: "stand-by", turn },
  };
}

function offersFor(
  state: State,
  turn: string,
  [by, attacker]: [CharacterId, CharacterId],
  scene: SceneId | undefined,
): RollingOffer[] {
  return [
    ...interveneOffers(state, required(findPc(state, by)), { turn, attacker, scene }),
    offer(turn, "Stand by", RULE, { type: "stand-by", turn }),
  ];
}

export const intervenePrompts: QuestionPrompts<"intervene", RollingOffer> = {
  intervene: {
    turn: ({ id, roll }) => turnFor(id, roll.character, required(roll.targets[0])),
    offers: ({ id, roll, question }, state) =>
      offersFor(state, id, [question.by, roll.character], roll.scene),
  },
};

export const stepInPrompts: RequestPrompts<"step-in", RollingOffer> = {
  "step-in": {
    turn: ({ id, blow }) => turnFor(id, blow.from, blow.on),
    offers: (request, state) =>
      offersFor(
        state,
        request.id,
        [request.character, request.blow.from],
        sceneAskedIn(state, request),
      ),
  },
};
