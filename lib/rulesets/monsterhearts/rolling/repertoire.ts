import { required } from "../core/lookup";
import type { RuleName } from "../core/names";
import type { Modifier, Roll } from "../core/roll-state";
import { moveAt, moveKey } from "../core/shelf";
import type { Pc, State } from "../core/state";
import { BASIC_MOVES } from "../rulebook/basic-moves";
import { GROWN_MOVE_IDS, GROWN_MOVES } from "../rulebook/growing-up";
import { BASIC_MOVE_IDS } from "../skins/basic-move-ids";
import type { CustomMove, Outcome, Perk } from "../skins/schema";
import type { Stat } from "../skins/stats";

/** A move, with the key that names it in a form. */
export interface KeyedMove {
  key: string;
  move: CustomMove;
}

export const BASICS: KeyedMove[] = Object.entries(BASIC_MOVES).map(([key, move]) => ({
  key,
  move,
}));
const RULEBOOK = new Map<string, CustomMove>(Object.entries({ ...BASIC_MOVES, ...GROWN_MOVES }));

/** A character's Skin and Growing Up moves, without the passive abilities. */
export function ownMoves(state: State, pc: Pc): KeyedMove[] {
  return [
    ...pc.moves
      .map((ref) => ({ key: moveKey(ref), move: moveAt(state, ref) }))
      .filter(({ move }) => move.form !== "ability" || move.result),
    ...pc.grown.map((key) => ({ key, move: GROWN_MOVES[key] })),
  ];
}

/**
 * The move as a roll stores it. A custom move is copied, since it could be edited while the roll is
 * open.
 */
export function toRollMove({ key, move }: KeyedMove): Roll["move"] {
  return RULEBOOK.has(key) ? { key, name: move.name } : { key, name: move.name, custom: move };
}

export function toKeyedMove({ key, custom }: Roll["move"]): KeyedMove {
  return { key, move: custom ?? required(RULEBOOK.get(key)) };
}

/** Whether a roll has one target, whom either kind of hit harms. */
export function isAttack(roll: Roll): boolean {
  if (!roll.dice || roll.targets.length !== 1) return false;
  const { move } = toKeyedMove(roll.move);
  const harms = ({ effects }: Outcome): boolean =>
    effects.some((effect) => effect.do === "harm" && effect.who === "them");
  return move.form === "roll" && (harms(move.strong) || harms(move.mixed));
}

/** The rule in the reference that explains a move. */
export function ruleOf(key: string): RuleName {
  if (key === "sex-move") return "sex-move.trigger";
  const basic = BASIC_MOVE_IDS.find((id) => id === key);
  if (basic) return `move.${basic}`;
  const grown = GROWN_MOVE_IDS.find((id) => id === key);
  return grown ? `grown.${grown}` : "skin.custom-move";
}

function perksOn(state: State, pc: Pc, key: string): { name: string; perk: Perk }[] {
  return pc.moves.flatMap((ref) => {
    const move = moveAt(state, ref);
    return move.form === "ability" && move.perk?.move === key
      ? [{ name: move.name, perk: move.perk }]
      : [];
  });
}

export function statFor(state: State, pc: Pc, key: string, usual: Stat): Stat {
  return perksOn(state, pc, key).reduce(
    (best, { perk }) =>
      perk.kind === "stat" && pc.stats[perk.stat] > pc.stats[best] ? perk.stat : best,
    usual,
  );
}

export function perkBonuses(state: State, pc: Pc, key: string): Modifier[] {
  const holds = {
    always: true,
    harmed: pc.harm > 0,
    darkest: pc.isDarkest,
    conditioned: pc.conditions.length > 0,
  };
  return perksOn(state, pc, key).flatMap(({ name, perk }) =>
    perk.kind === "bonus" && holds[perk.when] ? [{ label: name, amount: perk.amount }] : [],
  );
}
