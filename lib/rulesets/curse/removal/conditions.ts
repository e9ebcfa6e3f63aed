import { oneOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { SUIT_NAME, without } from "../core/cards";
import type { MoveHandlers } from "../core/handlers";
import { present, type RemovalAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import {
  CONDITION_NAME,
  CONDITIONS,
  type Condition,
  type ConditionsStep,
} from "../core/removal-state";
import type { CurseState } from "../core/state";
import { beginDeck } from "./deck";
import type { RemovalContext } from "./events";
import { fitCondition } from "./fit-condition";
import type { RemovalMove } from "./moves";
import { A_LINE, atStep, type RemovalTurn } from "./turn";

const RULE = "removal.conditions";

const MEANING: Record<Condition, string> = {
  "succeed-stay": "They do it, and stay in the story",
  "fail-stay": "They fail, but stay in the story",
  "succeed-leave": "They do it, but leave the story",
  "fail-leave": "They fail, and leave the story",
};

export function conditionTurn({ id, step }: RemovalAt<"conditions">, seat: SeatId): string | null {
  const [next] = step.waiting;
  return next?.winner === seat ? `${id}:condition:${next.attribute}:${seat}` : null;
}

export function freeConditions({ settled }: ConditionsStep): Condition[] {
  return without(
    CONDITIONS,
    settled.map(({ condition }) => condition),
  );
}

function setCondition(
  context: RemovalContext,
  { waiting }: ConditionsStep,
  condition: Condition,
): void {
  const { winner: seat, attribute } = present(waiting[0]);
  context.record({ type: "condition-set", seat, attribute, condition });
}

export const conditionHandlers = {
  "set-condition": atStep("conditions", conditionTurn, (context, { condition }, { step }) => {
    if (freeConditions(step).includes(condition)) return setCondition(context, step, condition);
    const says = `${CONDITION_NAME[condition]} already belongs to another suit. Pick one that is free.`;
    return refuse("condition-taken", says, RULE);
  }),
} satisfies MoveHandlers<RemovalMove, RemovalContext>;

export function setLastCondition(context: RemovalContext, removal: RemovalAt<"conditions">): void {
  const free = freeConditions(removal.step);
  if (free.length > 1) return;
  setCondition(context, removal.step, present(free[0]));
  beginDeck(context, removal.involved.length);
}

export function askCondition(state: CurseState, removal: RemovalAt<"conditions">): RemovalTurn[] {
  const { winner: seat, attribute } = present(removal.step.waiting[0]);
  const turn = present(conditionTurn(removal, seat));
  const free = freeConditions(removal.step);
  const safest = { type: "set-condition", turn, condition: present(free[0]) } as const;
  const suit = SUIT_NAME[attribute];
  const options = free.map((one) => option(one, CONDITION_NAME[one], MEANING[one]));
  return [
    {
      turn: {
        id: turn,
        seat,
        kind: "condition",
        task: say`say what ${suit} will mean`,
        help: say`You won ${suit}. Whoever ends with one of them meets the condition that you pick, and you narrate it. Players add cards to the deck next, so look at the suits they hold.`,
        rule: RULE,
        default: safest,
      },
      offers: () => [
        {
          type: "set-condition",
          action: ["Set the condition"],
          rule: RULE,
          fields: [oneOf("condition", say`Drawing ${suit} means`, options)],
          narration: A_LINE,
          example: safest,
          ...(seat !== state.gm && {
            suggested: { ...safest, condition: fitCondition(state, removal, seat, CONDITIONS) },
          }),
        },
      ],
    },
  ];
}
