import { numberIn, oneOf, option } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import { characterOptions, NOBODY } from "../core/fields";
import { byMc } from "../core/handlers";
import { findCharacter, isQuiet, pcsOf } from "../core/lookup";
import { offer, putOff } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, refuse } from "../core/refusals";
import { findRequest } from "../core/requests";
import type { Pc, State } from "../core/state";
import { DEADLY_HARM } from "../rulebook/numbers";
import type { RollingHandlers, RollingOffer } from "./moves";
import { BASICS, ownMoves, ruleOf, toKeyedMove, toRollMove, type KeyedMove } from "./repertoire";

const RULE = "roll.asked";

function askable(state: State): Pc[] {
  return pcsOf(state).filter(
    ({ id, seat }) => !isQuiet(state, seat) && !findRequest(state, "roll", id),
  );
}

function threatMoves({ secrets }: State): KeyedMove[] {
  return secrets.threats.flatMap(({ id, moves }) =>
    moves.map((move) => ({ key: `${id}/${move.name}`, move })),
  );
}

export const askingHandlers = {
  "ask-roll": byMc((context, { character, move, target, harm }) => {
    const { state } = context;
    const pc = askable(state).find(({ id }) => id === character);
    if (!pc) {
      return refuse("not-askable", "Pick a player who is here, and not already asked.", RULE);
    }
    const known = [...BASICS, ...ownMoves(state, pc), ...threatMoves(state)].find(
      ({ key }) => key === move,
    );
    if (!known) return refuse("no-move", say`${{ character }} doesn't have that move.`, RULE);
    if (target !== null && (target === character || !findCharacter(state, target))) {
      return noSuchCharacter("another target", RULE);
    }
    context.enterSceneOf(pc);
    // The Threat's id is left out of the key, since it would reveal how many the MC has made.
    const key = move.startsWith("threat-") ? `threat-move/${known.move.name}` : move;
    const asked = toRollMove({ ...known, key });
    context.request(pc.seat, { kind: "roll", character, move: asked, target, extraHarm: harm - 1 });
  }),
} satisfies RollingHandlers;

const BASIC_OPTIONS = BASICS.map(({ key, move }) => option(key, move.name));
const HARM = numberIn("harm", "Harm, if it is an attack", [1, DEADLY_HARM], { folded: true });

export function askingOffers(state: State): RollingOffer[] {
  const pcs = askable(state);
  if (!pcs[0]) return [];
  const options = new Map(BASIC_OPTIONS.map((it) => [it.value, it]));
  for (const pc of pcs) {
    for (const { key, move } of ownMoves(state, pc)) {
      options.set(key, option(key, move.name, [{ character: pc.id }]));
    }
  }
  for (const { key, move } of threatMoves(state)) {
    options.set(key, option(key, move.name, "A Threat's move. Asking reveals it."));
  }
  return [
    offer(
      "desk:moves",
      "Ask for a roll",
      RULE,
      { type: "ask-roll", character: pcs[0].id, move: "hold-steady", target: null, harm: 1 },
      [
        oneOf("character", "Who?", characterOptions(pcs)),
        oneOf("move", "Which move?", [...options.values()]),
        oneOf("target", "Suggest a target", [NOBODY, ...characterOptions(state.characters)], {
          folded: true,
        }),
        HARM,
      ],
      { narration: "What calls for it?" },
    ),
  ];
}

export const askingPrompts: RequestPrompts<"roll", RollingOffer> = {
  roll: {
    turn: ({ id, move }) => ({
      task: [`make a move: ${move.name}`],
      help: [
        `${toKeyedMove(move).move.text} The MC asks for it; decline if you do something else.`,
      ],
      rule: ruleOf(move.key),
      blocking: true,
      default: { type: "put-off", turn: id },
    }),
    offers: ({ id }) => [putOff(id, "Do something else", RULE)],
  },
};
