import { line, oneOf, option, when } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { findPc, sceneOf } from "../core/lookup";
import { refuse, type MhRefusal } from "../core/refusals";
import type { Hold, Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { actionUnderWay, forceHoldSteady } from "../rolling/interrupting";
import { BASICS, ownMoves, type KeyedMove } from "../rolling/repertoire";
import type { StringsContext } from "./events";
import type { StringsMove } from "./moves";

// A String that makes a player's character Hold Steady, before the one action that its spender names.

const RULE = "roll.after";
const DEED = "deed";

function guardable(state: State, pc: Pc): KeyedMove[] {
  return [...BASICS, ...ownMoves(state, pc)].filter(({ key }) => key !== "hold-steady");
}

export function makeFalter(
  context: StringsContext,
  target: Pc,
  { hold, before, deed }: OfType<StringsMove, "spend-string">,
): MhRefusal | undefined {
  const { state } = context;
  // The Hold Steady waits in a scene, so it has to be one that the target is in.
  context.scene = sceneOf(state, target.seat, context.scene);
  if (!before) return void forceHoldSteady(context, target, hold.by, actionUnderWay(state, target));
  if (before === DEED) {
    if (!deed) return refuse("no-deed", "Say what they must Hold Steady to do.", RULE);
    return void forceHoldSteady(context, target, hold.by, { deed });
  }
  const named = guardable(state, target).find(({ key }) => key === before);
  if (!named) {
    const says = say`Name a move that ${{ character: target.id }} has, other than Hold Steady.`;
    return refuse("no-move", says, RULE);
  }
  forceHoldSteady(context, target, hold.by, { move: named.key, name: named.move.name });
}

/** The questions that name the action. An NPC only hesitates, so a String on one asks neither. */
export function falterFields(state: State, holds: Hold[]): Field[] {
  const targets = holds.flatMap(({ by, on }) => {
    const pc = findPc(state, on);
    return pc ? [{ pc, hold: { by, on } }] : [];
  });
  if (targets.length === 0) return [];
  const onlyFor = (suits: (pc: Pc) => boolean, choice: Option): Option[] => {
    const some = targets.filter(({ pc }) => suits(pc)).map(({ hold }) => hold);
    if (some.length === targets.length) return [choice];
    return some.length > 0 ? [{ ...choice, ...when("hold", ...some) }] : [];
  };
  const names = new Map(
    targets.flatMap(({ pc }) => guardable(state, pc).map(({ key, move }) => [key, move.name])),
  );
  const isRolling = (pc: Pc): boolean => actionUnderWay(state, pc) !== undefined;
  const options = [
    ...onlyFor(isRolling, option(null, "The roll that they are making")),
    ...onlyFor((pc) => !isRolling(pc), option(null, "Hitting back at you")),
    ...[...names].flatMap(([key, name]) =>
      onlyFor((pc) => guardable(state, pc).some((it) => it.key === key), option(key, name)),
    ),
    option(DEED, "Something else"),
  ];
  return [
    oneOf("before", "Before doing what?", options, {
      ...when("use", "falter"),
      needs: [{ hold: targets.map(({ hold }) => hold) }],
    }),
    line("deed", "Before they try to…", { ...when("before", DEED), placeholder: "leave the room" }),
  ];
}
