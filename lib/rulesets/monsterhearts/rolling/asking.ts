import { blankOneOf, numberIn, oneOf, option } from "@/lib/engine/fields";
import type { Option } from "@/lib/engine/offer";
import { listOf, say } from "@/lib/engine/phrase";
import { characterOptions, NOBODY, onlyForThose } from "../core/fields";
import { byMc } from "../core/handlers";
import { findCharacter, isQuiet, pcsOf } from "../core/lookup";
import { offer, putOff } from "../core/offers";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, refuse } from "../core/refusals";
import { findRequest } from "../core/requests";
import type { Pc, State } from "../core/state";
import { DEADLY_HARM } from "../rulebook/numbers";
import { canAim } from "./available-moves";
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

const HARM = numberIn("harm", "Harm, if it is an attack", [1, DEADLY_HARM], { folded: true });

/** The moves to ask for. A character's own is offered only for those who have it. */
function moveOptions(state: State, pcs: Pc[], moves: KeyedMove[]): Option[] {
  return moves.map(({ key, move }) => {
    const has = (pc: Pc): boolean => ownMoves(state, pc).some((own) => own.key === key);
    const owners = pcs.filter(has).map(({ id }) => ({ character: id }));
    if (owners.length > 0) {
      return { ...option(key, move.name, listOf(owners)), ...onlyForThose("character", pcs, has) };
    }
    const isThreat = key.startsWith("threat-");
    return option(key, move.name, isThreat ? "A Threat's move. Asking reveals it." : undefined);
  });
}

function targetOptions({ characters }: State, pcs: Pc[], moves: KeyedMove[]): Option[] {
  return characters.map((other) => {
    const aimed = moves.filter(({ move }) => canAim(move, other) && move.target !== "listeners");
    const character = pcs.flatMap(({ id }) => (id === other.id ? [] : id));
    const needs = [{ character, move: aimed.map(({ key }) => key) }];
    return { ...option(other.id, [{ character: other.id }]), needs };
  });
}

export function askingOffers(state: State): RollingOffer[] {
  const pcs = askable(state);
  if (!pcs[0]) return [];
  const all = [...BASICS, ...pcs.flatMap((pc) => ownMoves(state, pc)), ...threatMoves(state)];
  const moves = [...new Map(all.map((known) => [known.key, known])).values()];
  return [
    offer(
      "desk:moves",
      "Ask for a roll",
      RULE,
      { type: "ask-roll", character: pcs[0].id, move: "hold-steady", target: null, harm: 1 },
      [
        blankOneOf("character", "Who?", characterOptions(pcs)),
        oneOf("move", "Which move?", moveOptions(state, pcs, moves)),
        oneOf("target", "Suggest a target", [NOBODY, ...targetOptions(state, pcs, moves)], {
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
