import type { MoveStep } from "@/lib/engine/script";
import { thresholdValue } from "../../between-points/notice";
import type { CurseMove } from "../../chapters";
import { ATTRIBUTES, isCard, KING, valueOf, type Attribute } from "../../core/cards";
import type { MoveOf } from "../../core/handlers";
import { characterAt, playing } from "../../core/lookup";
import type { CurseState } from "../../core/state";
import { GM, narrate, type CurseStage, type CurseStep, type Steps } from "./direction";

/** A threshold this high means that He notices only when a script intends it. */
const LEAST_THRESHOLD = 6;

/**
 * A Character Challenge with a scripted result. Each must use a pile that no other in the script
 * uses.
 */
export interface Trial {
  by: string;
  attribute: Attribute;
  task: string;
  call: string;
  /** A post by another part, made before the card is played. */
  remark?: { by: string; body: string };
  attempt: string;
  /**
   * Each of these Scopes adds the pile's next card. One that the character lacks is defined first.
   */
  pushes?: { scope: string; body?: string }[];
  result: "success" | "failure";
  told: string;
}

/**
 * The difficulty at which the last scripted card brings the scripted result, or `null` if there is
 * none.
 */
function difficultyFor(stage: CurseStage, state: CurseState, trial: Trial): number | null {
  const { active, faceDown } = characterAt(state, stage.seat(trial.by)).piles[trial.attribute];
  const count = 1 + (trial.pushes?.length ?? 0);
  const cards = [active, ...faceDown].slice(0, count);
  const values = cards.flatMap((card) => (card && isCard(card) ? valueOf(card) : []));
  if (values.length < count) return null;
  const total = values.reduce((sum, value) => sum + value);
  if (trial.result === "failure") return total < KING ? Math.min(total + 2, KING) : null;
  const short = total - (values.at(-1) ?? 0);
  return short < KING ? Math.min(total, KING) : null;
}

/** Scripts need a deal without Jokers, which would open turns that no script answers. */
function holdsNoJoker(state: CurseState): boolean {
  return playing(state).every(({ character: { piles, ratings } }) =>
    ATTRIBUTES.every((attribute) => {
      const { faceDown } = piles[attribute];
      return faceDown.length === ratings[attribute] - 1 && faceDown.every(isCard);
    }),
  );
}

/** Ends set-up, with a deal in which every scripted Challenge can have its scripted result. */
export function settleAndDeal(
  stage: CurseStage,
  answers: Omit<MoveOf<CurseMove, "settle-questions">, "type">,
  trials: Trial[],
): CurseStep & Required<Pick<MoveStep<CurseState, CurseMove>, "do" | "needs">> {
  return {
    by: GM,
    do: "move",
    move: { type: "settle-questions", ...answers },
    needs: {
      says: "a high threshold, and a deal without Jokers that suits every Character Challenge",
      holds: (state) =>
        state.threshold !== null &&
        thresholdValue(state.threshold) >= LEAST_THRESHOLD &&
        holdsNoJoker(state) &&
        trials.every((trial) => difficultyFor(stage, state, trial) !== null),
    },
  };
}

export function* attempt(stage: CurseStage, trial: Trial): Steps {
  const { by, attribute, task, remark, result } = trial;
  const { id: character, scopes } = characterAt(stage.state, stage.seat(by));
  const difficulty = difficultyFor(stage, stage.state, trial);
  if (difficulty === null) throw new Error(`The cards can't make “${task}” a ${result}.`);

  const move = { type: "call-challenge", character, task, attribute, difficulty } as const;
  yield { by: GM, do: "move", move, subject: `character:${character}`, body: trial.call };
  if (remark) yield { ...remark, do: "post", inThread: true };
  yield { by, do: "move", move: { type: "play-card" }, body: trial.attempt };
  for (const { scope, body } of trial.pushes ?? []) {
    if (!scopes.includes(scope)) yield { by, do: "move", move: { type: "define-scope", scope } };
    yield { by, do: "move", move: { type: "use-scope", scope, attribute }, body };
  }
  if (result === "failure") yield { by, do: "move", move: { type: "stop-short" } };

  const step = stage.state.challenges[0]?.step;
  if (step?.name !== "keep" || step.result !== result) {
    throw new Error(`“${task}” is written as a ${result}, but the rules say otherwise.`);
  }
  yield { by, do: "move", move: { type: "bank-cards" } };
  yield narrate(stage, [by], character, trial.told);
}
