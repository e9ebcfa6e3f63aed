import { blankOneOf, line, oneOf, option, when } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { SeatId } from "@/lib/engine/seats";
import { onlyFor } from "../core/fields";
import { findCharacter, findPc, isPc, required } from "../core/lookup";
import { offer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { Character, Hold, State } from "../core/state";
import { strings } from "../core/wording";
import { canTake, giveCondition, whyNotCondition } from "../sheet/conditions";
import { spendStrings } from "../sheet/strings";
import { falterFields, makeFalter } from "./faltering";
import type { StringsHandlers, StringsOffer } from "./moves";

/**
 * The Strings that a seat may spend: a player's own, or for the MC those that NPCs hold on players'
 * characters.
 */
function spendable(state: State, seat: SeatId): Hold[] {
  const holder = seat === state.mc ? null : seat;
  return state.strings.filter(
    ({ by, on }) => findCharacter(state, by)?.seat === holder && (holder || findPc(state, on)),
  );
}

export const spendingHandlers = {
  "spend-string"(context, move) {
    const {
      hold: { by, on },
      use,
      condition,
      favour,
    } = move;
    const { state, actor } = context;
    const isMc = actor.seat === state.mc;
    if (!spendable(state, actor.seat).some((hold) => hold.by === by && hold.on === on)) {
      return refuse("no-string", "That is not a String that you can spend.", "string.ledger");
    }
    const target = required(findCharacter(state, on));
    const rule = isMc ? "string.by-npc" : isPc(target) ? "string.on-pc" : "string.on-npc";
    if (use === (isMc ? "falter" : "hard-move") || (use === "offer" && !isPc(target))) {
      return refuse("wrong-use", say`A String on ${{ character: on }} can't buy that.`, rule);
    }
    if (use === "offer" && !favour) return refuse("no-favour", "Say what the favour is.", rule);
    const refusal = use === "condition" ? whyNotCondition(target, condition) : undefined;
    if (refusal) return refusal;

    if (isPc(target) && (isMc || use === "falter")) context.enterSceneOf(target);
    spendStrings(context, by, on, 1);
    if (use === "condition") giveCondition(context, target, condition);
    else if (!isPc(target)) {
      const text = "{them} hesitates, because of {you}.";
      context.record({ type: "outcome-told", character: by, text, them: [on] });
    } else if (use === "falter") return makeFalter(context, target, move);
    else if (use === "hard-move") context.request(state.mc, { kind: "hard-move", character: on });
    else context.request(target.seat, { kind: "offer", character: on, from: by, favour });
  },
} satisfies StringsHandlers;

const CONDITION = option("condition", "Give them a Condition");
const DETAILS = [
  line("condition", "The Condition", { ...when("use", "condition"), placeholder: "jealous" }),
  line("favour", "What is wanted of them", when("use", "offer")),
];

const FALTER = option(
  "falter",
  "Make them falter",
  "They must Hold Steady before one action. An NPC hesitates.",
);
const FAVOUR = option("offer", "Offer 1 experience for a favour", "Spent even if they refuse.");
const HARD_MOVE = option("hard-move", "Make a hard move with no warning");
const NPC_FAVOUR = option("offer", "Offer 1 experience to do what it wants");

function usesField(state: State, holds: Hold[], isMc: boolean): Field {
  const onlyOn = (suits: (target: Character) => boolean) =>
    onlyFor(
      "hold",
      holds,
      ({ on }) => suits(required(findCharacter(state, on))),
      ({ by, on }) => ({ by, on }),
    );
  return oneOf("use", "To do what?", [
    isMc ? HARD_MOVE : FALTER,
    { ...CONDITION, ...onlyOn((target) => canTake(target)) },
    { ...(isMc ? NPC_FAVOUR : FAVOUR), ...onlyOn(isPc) },
  ]);
}

export function stringOffers(state: State, seat: SeatId): StringsOffer[] {
  const holds = spendable(state, seat);
  if (!holds[0]) return [];
  const isMc = seat === state.mc;
  const options = holds.map(({ by, on, count }) => {
    const label = isMc ? [{ character: by }, " on ", { character: on }] : [{ character: on }];
    return option({ by, on }, label, strings(count));
  });
  const hold = { by: holds[0].by, on: holds[0].on };
  return [
    offer(
      "strings",
      isMc ? "Spend an NPC's String" : "Spend a String",
      isMc ? "string.by-npc" : "string.on-pc",
      { type: "spend-string", hold, use: isMc ? "hard-move" : "falter" },
      [
        blankOneOf("hold", isMc ? "Which?" : "On whom?", options),
        usesField(state, holds, isMc),
        ...DETAILS,
        ...(isMc ? [] : falterFields(state, holds)),
      ],
      { cost: ["1 String"], narration: "Show the String being pulled." },
    ),
  ];
}
