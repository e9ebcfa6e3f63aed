import { blankOneOf, line, numberIn, oneOf, option, when } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { characterOptions } from "../core/fields";
import { byMc, type HandlerResult } from "../core/handlers";
import { findNpc, findPc, npcsOf, pcsOf, required } from "../core/lookup";
import { offer } from "../core/offers";
import type { QuestionPrompts, RequestPrompts, TurnDetails } from "../core/prompts";
import { noSuchCharacter, STALE } from "../core/refusals";
import { sceneAskedIn } from "../core/requests";
import type { Roll, Step } from "../core/roll-state";
import type { Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { toKeyedMove } from "../rolling/repertoire";
import { runSteps } from "../rolling/resolving";
import { HARD_MOVES, keysOf, type HardMove } from "../rulebook/mc-lists";
import { DEADLY_HARM } from "../rulebook/numbers";
import { giveCondition } from "../sheet/conditions";
import { becomeDarkest } from "../sheet/darkest-self";
import { changeHarm } from "../sheet/harm";
import { changeStrings } from "../sheet/strings";
import type { Effect } from "../skins/schema";
import type { DeskContext } from "./events";
import type { DeskHandlers, DeskMove, DeskOffer } from "./moves";

const RULE = "mc.hard-moves";
/** The hard moves that can give a Condition. */
const LEAVES_CONDITION: HardMove[] = ["price", "worst", "reverse", "secret"];

function applyHardMove(
  context: DeskContext,
  pc: Pc,
  { move, harm, npc, condition }: OfType<DeskMove, "hard-move">,
): HandlerResult {
  const taker = findNpc(context.state, npc);
  if ((move === "string" || npc !== null) && !taker) return noSuchCharacter("an NPC", RULE);
  context.record({ type: "hard-move-made", character: pc.id, move, seat: pc.seat });
  if (move === "harm") changeHarm(context, pc.id, harm);
  if (move === "string") changeStrings(context, required(taker).id, pc.id, 1);
  if (move === "darkest") becomeDarkest(context, pc);
  if (LEAVES_CONDITION.includes(move) && condition) giveCondition(context, pc, condition);
}

/**
 * A hit's effects turned against the roller: they take the harm, and the target gains the Strings.
 */
function reversedEffects(effects: Effect[]): Effect[] {
  return effects.flatMap((effect): Effect[] => {
    if (effect.do === "harm" && effect.who === "them") return [{ ...effect, who: "you" }];
    return effect.do === "gain-string" && effect.who === "you" ? [{ ...effect, who: "them" }] : [];
  });
}

function reversedSteps(roll: Roll): Step[] {
  const { move } = toKeyedMove(roll.move);
  const effects = move.form === "roll" ? reversedEffects(move.strong.effects) : [];
  return effects.map((effect) => ({ kind: "effect", effect, them: roll.targets[0] ?? null }));
}

export const hardMoveHandlers = {
  "hard-move": byMc((context, move) => {
    const { state } = context;
    const pc = findPc(state, move.character);
    if (!pc) return noSuchCharacter("a player's character", RULE);
    const roll = state.rolls.find(
      ({ waiting }) => waiting?.question.kind === "miss" && waiting.id === move.turn,
    );
    if (roll?.character === pc.id) {
      const steps = move.move === "reverse" ? reversedSteps(roll) : [];
      return context.withinRoll(
        roll,
        () => applyHardMove(context, pc, move) ?? void runSteps(context, roll, steps),
      );
    }
    const request = state.requests.find(({ id }) => id === move.turn);
    const isBought = request?.kind === "hard-move" && request.character === pc.id;
    if (move.turn !== undefined && !isBought) return STALE;
    context.chosenScene ??= sceneAskedIn(state, request);
    context.enterSceneOf(pc);
    return applyHardMove(context, pc, move) ?? context.close(request);
  }),
} satisfies DeskHandlers;

const NOTES: Partial<Record<HardMove, string>> = {
  reverse: "On a miss: the harm or String that a hit would have won goes the other way.",
  string: "An NPC gains one on them.",
};

const OPTIONS = keysOf(HARD_MOVES).map((move) => option(move, HARD_MOVES[move], NOTES[move]));
const HIDDEN_NAME_HINT = { hint: ["Players see only your post and the effects, never this name."] };
const ANY_MOVE = oneOf("move", "Which?", OPTIONS, HIDDEN_NAME_HINT);
const WITHOUT_NPCS = oneOf(
  "move",
  "Which?",
  OPTIONS.filter(({ value }) => value !== "string"),
  HIDDEN_NAME_HINT,
);

const EFFECTS = [
  numberIn("harm", "How much?", [1, DEADLY_HARM], when("move", "harm")),
  line("condition", "A Condition, if it leaves one", {
    ...when("move", ...LEAVES_CONDITION),
    optional: true,
  }),
];

function hardMoveOffer(
  state: State,
  character: CharacterId,
  turn?: string,
  lead: Field[] = [],
): DeskOffer {
  const npcs = npcsOf(state);
  const taker = blankOneOf("npc", "Who takes it?", characterOptions(npcs), when("move", "string"));
  return offer(
    turn ?? "desk:moves",
    "Make a hard move",
    RULE,
    { type: "hard-move", turn, character, move: "consequences", harm: 1, npc: npcs[0]?.id ?? null },
    [...lead, ...(npcs.length > 0 ? [ANY_MOVE, taker] : [WITHOUT_NPCS]), ...EFFECTS],
    { narration: "Say what happens, and ask what they do." },
  );
}

export function hardMoveOffers(state: State): DeskOffer[] {
  const pcs = pcsOf(state);
  if (!pcs[0]) return [];
  return [
    hardMoveOffer(state, pcs[0].id, undefined, [
      blankOneOf("character", "On whom?", characterOptions(pcs)),
    ]),
  ];
}

function turnFor(
  turn: string,
  character: CharacterId,
  help: string,
): TurnDetails<DeskOffer["example"]> {
  return {
    task: say`say what happens to ${{ character }}`,
    help: [`${help} Pick a hard move, write it as what happens next, and ask what they do.`],
    rule: RULE,
    blocking: true,
    default: { type: "hard-move", turn, character, move: "consequences" },
  };
}

export const missPrompts: QuestionPrompts<"miss", DeskOffer> = {
  miss: {
    turn: ({ id, roll }) => turnFor(id, roll.character, `${roll.move.name} was a miss.`),
    offers: ({ id, roll }, state) => [hardMoveOffer(state, roll.character, id)],
  },
};

export const hardMovePrompts: RequestPrompts<"hard-move", DeskOffer> = {
  "hard-move": {
    turn: ({ id, character }) => turnFor(id, character, "The String is spent."),
    offers: ({ id, character }, state) => [hardMoveOffer(state, character, id)],
  },
};
