import type { Card } from "../../core/cards";
import { characterAt, playing, removalAt } from "../../core/lookup";
import { CONDITION_NAME } from "../../core/removal-state";
import type { Condition, Side } from "../../core/removal-state";
import type { CurseState } from "../../core/state";
import { conditionOf } from "../../removal/resolution";
import { removalTurns } from "../../removal/steps";
import { GM, narrate, partAt } from "./direction";
import type { CurseStage, CurseStep, Steps } from "./direction";

/** One character's action and scripted outcome in a Removal Challenge. */
export interface Fate {
  by: string;
  stance: Side;
  scope: string;
  action: string;
  outcome: Condition;
  told: string;
}

export function openRemoval(
  stage: CurseStage,
  parts: string[],
  danger: string,
  body: string,
): CurseStep {
  const characters = parts.map((part) => characterAt(stage.state, stage.seat(part)).id);
  return {
    by: GM,
    do: "move",
    move: { type: "open-removal", danger, characters },
    body,
    needs: {
      says: "a hand for the GM without Jokers",
      holds: ({ jokers }) => jokers.gm.length + jokers.table.length === 0,
    },
  };
}

/** The card in a character's hand that gives the scripted outcome. */
function fatedCard(stage: CurseStage, state: CurseState, { by, outcome }: Fate): Card | undefined {
  const step = removalAt(state, "draw")?.step;
  const hand = step?.hands.find(({ seat }) => seat === stage.seat(by));
  return step && hand?.cards.find((card) => conditionOf(step, card) === outcome);
}

/** Plays an open Removal Challenge to its end. The outcomes are narrated in the order of `telling`. */
export function* faceRemoval(stage: CurseStage, fates: Fate[], telling: Fate[]): Steps {
  const parts = fates.map(({ by }) => by);
  const characters = new Map(
    playing(stage.state).map(({ seat, character }) => [seat, character.id]),
  );
  for (const { by, stance, scope, action } of fates) {
    yield { by, do: "move", move: { type: "declare", stance, scopes: [scope] }, body: action };
  }
  yield { by: GM, do: "move", move: { type: "seal-cards" } };

  const needs = {
    says: fates.map(({ by, outcome }) => `${CONDITION_NAME[outcome]} for ${by}`).join(", "),
    holds: (state: CurseState) =>
      !removalAt(state, "draw") || fates.every((fate) => fatedCard(stage, state, fate)),
  };
  while (!removalAt(stage.state, "draw")) {
    const [turn] = removalTurns(stage.state);
    if (!turn) throw new Error("The Removal Challenge ended before its cards were drawn.");
    yield { by: partAt(stage, parts, turn.seat), do: "move", move: turn.default, needs };
  }
  for (const fate of fates) {
    const card = fatedCard(stage, stage.state, fate);
    yield { by: fate.by, do: "move", move: { type: "accept-outcome", card } };
  }
  for (const { by, told } of telling) {
    yield narrate(stage, parts, characters.get(stage.seat(by)) ?? "", told);
  }
}
