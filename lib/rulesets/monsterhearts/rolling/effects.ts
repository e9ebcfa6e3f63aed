import type { CharacterId, SeatId } from "@/lib/engine/seats";
import {
  findCharacter,
  findNpc,
  findPc,
  isOpen,
  isPc,
  required,
  seatFor,
  stringsHeld,
} from "../core/lookup";
import type { Question, Roll } from "../core/roll-state";
import type { Blow, Character, Hold, State } from "../core/state";
import { markOnce } from "../experience/marking";
import { DEADLY_HARM, MAX_FORWARDS } from "../rulebook/numbers";
import { canTake, giveCondition } from "../sheet/conditions";
import { becomeDarkest } from "../sheet/darkest-self";
import { changeHarm } from "../sheet/harm";
import { hasEarned, noteEarned } from "../sheet/once-per-scene";
import { changeStrings } from "../sheet/strings";
import type { Effect, Who } from "../skins/schema";
import { blowsFrom, landBlow } from "./bystanders";
import type { RollingContext } from "./events";
import { actionUnderWay, drawViolence, forceHoldSteady, hinder } from "./interrupting";

/** The character whom an effect applies to, and the other party. Either may be missing. */
function subjectAndOther(
  state: State,
  roll: Roll,
  effect: Effect,
  them: CharacterId | null,
): [Character | undefined, Character | undefined] {
  const isYours = "who" in effect ? effect.who !== "them" : effect.do === "seize-string";
  const [you, other] = [findCharacter(state, roll.character), findCharacter(state, them)];
  return isYours ? [you, other] : [other, you];
}

/** The characters whose Conditions the effect may remove. */
function clearable(roll: Roll, who: Who | "either", subject: Character): CharacterId[] {
  return who === "either" ? [roll.character, ...roll.targets] : [subject.id];
}

export function conditionsAmong(state: State, ids: CharacterId[]): { of: string; name: string }[] {
  return ids.flatMap(
    (of) => findCharacter(state, of)?.conditions.map((name) => ({ of, name })) ?? [],
  );
}

/** The Strings that `by` holds on anyone but the one who made the move. */
export function cuttable(state: State, roll: Roll, by: CharacterId): Hold[] {
  return state.strings.filter((hold) => hold.by === by && hold.on !== roll.character);
}

export function changesSomething(
  state: State,
  roll: Roll,
  effect: Effect,
  them: CharacterId | null,
): boolean {
  if (effect.do === "ask-mc" || effect.do === "price") return true;
  const [subject, other] = subjectAndOther(state, roll, effect, them);
  if (!subject) return false;
  const isNew = (what: string): boolean =>
    !hasEarned(state, roll.scene, subject.id, `${what}:${roll.move.key}`);
  switch (effect.do) {
    case "gain-string":
      return other !== undefined && isNew("string");
    case "seize-string":
      return (
        other !== undefined && stringsHeld(state, other.id, subject.id) === 0 && isNew("string")
      );
    case "lose-string":
      return stringsHeld(state, subject.id, other?.id ?? null) > 0;
    case "cut-string":
      return cuttable(state, roll, subject.id).length > 0;
    case "condition":
      return canTake(subject, effect.name);
    case "clear-condition":
      return conditionsAmong(state, clearable(roll, effect.who, subject)).length > 0;
    case "forward":
      if (!isPc(subject)) return true;
      return subject.forwards.length < MAX_FORWARDS && (!effect.scene || isOpen(state, roll.scene));
    case "harm":
      return subject.harm < DEADLY_HARM;
    case "heal":
      return subject.harm > 0;
    case "experience":
      return isPc(subject) && isNew("experience");
    case "offer":
      return isPc(subject);
    case "darkest":
      return isPc(subject) && !subject.isDarkest;
    case "foil":
    case "advantage":
    case "disadvantage":
      return !isPc(subject);
    case "hold-steady":
    case "hinder":
      return !isPc(subject) || isOpen(state, roll.scene);
    case "draw-violence":
    case "comply":
      return true;
  }
}

/** Says so, if an effect would gain a String but the move has already won one in this scene. */
export function explainWithheldString(
  context: RollingContext,
  roll: Roll,
  effect: Effect,
  them: CharacterId | null,
): undefined {
  if (effect.do !== "gain-string" && effect.do !== "seize-string") return;
  const { state } = context;
  const [subject] = subjectAndOther(state, roll, effect, them);
  const isWithheld =
    !changesSomething(state, roll, effect, them) &&
    changesSomething({ ...state, earned: [] }, roll, effect, them);
  if (!subject || !isWithheld) return;
  context.record({ type: "string-withheld", character: subject.id, move: roll.move.name });
}

/** Takes an NPC's waiting blow, if it has one, for an effect to change or stop. */
function catchBlow(context: RollingContext, npc: CharacterId): Blow | undefined {
  const [request] = blowsFrom(context.state, npc);
  context.close(request);
  return request?.blow;
}

/** What an effect leaves for the resolver to do. */
type FollowUp =
  /** The effect needs a decision before it can be applied. */
  | { seat: SeatId; question: Question }
  /** The effect changed another roll, so both sides may spend Strings on that roll again. */
  | { changedRoll: Roll };

function dealHarm(
  context: RollingContext,
  roll: Roll,
  effect: Extract<Effect, { do: "harm" }>,
  [victim, dealer]: [Character, Character | undefined],
): FollowUp | undefined {
  const amount = effect.amount + (effect.who === "them" ? roll.extraHarm : 0);
  const optional = effect.optional ?? false;
  const couldAdd =
    dealer &&
    stringsHeld(context.state, dealer.id, victim.id) > 0 &&
    victim.harm + amount < DEADLY_HARM;
  if (!dealer || !(optional || couldAdd)) return void changeHarm(context, victim.id, amount);
  const question = { kind: "harm", by: dealer.id, on: victim.id, amount, optional } as const;
  return { seat: seatFor(context.state, dealer.id), question };
}

/** Applies an effect, unless it would change nothing. */
export function applyEffect(
  context: RollingContext,
  roll: Roll,
  effect: Effect,
  them: CharacterId | null,
): FollowUp | undefined {
  const { state } = context;
  if (!changesSomething(state, roll, effect, them)) {
    return explainWithheldString(context, roll, effect, them);
  }
  if (effect.do === "price") return { seat: state.mc, question: { kind: "price" } };
  if (effect.do === "ask-mc") return context.record({ type: "telling-handed-over", roll: roll.id });
  const [end, other] = subjectAndOther(state, roll, effect, them);
  const subject = required(end);
  const { id } = subject;
  const pc = findPc(state, id);
  const edge = (amount: number): undefined =>
    context.record({ type: "edge-changed", character: id, amount });

  switch (effect.do) {
    case "gain-string":
    case "seize-string":
      noteEarned(context, id, `string:${roll.move.key}`);
      return void changeStrings(context, id, required(other).id, 1);
    case "lose-string":
      return void changeStrings(context, id, required(other).id, -1);
    case "cut-string": {
      const [only, ...more] = cuttable(state, roll, id);
      if (more.length === 0) return void changeStrings(context, id, required(only).on, -1);
      return { seat: seatFor(state, roll.character), question: { kind: "pick-string", by: id } };
    }
    case "condition":
      if (effect.name) return void giveCondition(context, subject, effect.name);
      return { seat: other?.seat ?? state.mc, question: { kind: "name-condition", on: id } };
    case "clear-condition": {
      const among = clearable(roll, effect.who, subject);
      const [only, ...more] = conditionsAmong(state, among);
      if (more.length > 0)
        return { seat: seatFor(state, id), question: { kind: "pick-condition", among } };
      const { of: character, name: condition } = required(only);
      return context.record({ type: "condition-cleared", character, condition });
    }
    case "forward": {
      // An NPC never rolls: where it would get +1, it is at an Advantage.
      if (!pc) return edge(1);
      const until = effect.scene ? { scene: roll.scene } : undefined;
      const forward = { id: context.nextId("forward"), purpose: effect.purpose ?? "", until };
      return context.record({ type: "forward-gained", character: id, forward });
    }
    case "harm":
      return dealHarm(context, roll, effect, [subject, other]);
    case "heal":
      return void changeHarm(context, id, -effect.amount);
    case "experience":
      return void markOnce(context, required(pc), roll.move.key, roll.move.name);
    case "offer":
      return context.request(required(pc).seat, {
        kind: "offer",
        character: id,
        from: roll.character,
        favour: "",
      });
    case "darkest":
      return void becomeDarkest(context, required(pc));
    case "hold-steady": {
      if (!pc) return edge(-1);
      const before = effect.hitBack ? undefined : actionUnderWay(state, pc);
      return void forceHoldSteady(context, pc, roll.character, before);
    }
    case "hinder": {
      if (!pc) {
        const blow = catchBlow(context, id);
        return blow ? landBlow(context, { ...blow, net: blow.net - 1 }) : edge(-1);
      }
      const changedRoll = hinder(context, pc);
      return changedRoll && { changedRoll };
    }
    case "foil":
      return void catchBlow(context, id);
    case "advantage":
      return edge(1);
    case "disadvantage":
      return edge(-1);
    case "draw-violence": {
      const blow = catchBlow(context, id);
      if (blow) return landBlow(context, { ...blow, on: roll.character });
      const changedRoll = drawViolence(context, id, roll.character);
      if (changedRoll) return { changedRoll };
      return applyEffect(context, roll, { do: "harm", who: "you", amount: 1 }, them);
    }
    case "comply":
      if (findNpc(state, id)?.gang?.of !== roll.character || !isOpen(state, roll.scene)) return;
      return context.record({
        type: "gang-stirred",
        character: id,
        helping: { scene: roll.scene },
      });
  }
}
