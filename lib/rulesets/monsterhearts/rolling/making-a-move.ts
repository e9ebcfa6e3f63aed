import { quoted } from "@/lib/engine/labels";
import { byPc } from "../core/handlers";
import { areDistinct, findCharacter, hasGangHelp } from "../core/lookup";
import { refuse, type MhRefusal } from "../core/refusals";
import type { Modifier, Roll } from "../core/roll-state";
import type { Character, Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { markOnce } from "../experience/marking";
import { findCondition } from "../sheet/conditions";
import { noteEarned } from "../sheet/once-per-scene";
import type { CustomMove } from "../skins/schema";
import {
  availableMoves,
  canAim,
  forwardsIn,
  guardOn,
  mustSteady,
  whyNoMove,
} from "./available-moves";
import { noteIntervention } from "./bystanders";
import type { RollingContext } from "./events";
import { whyNotLimit } from "./limit";
import type { RollingHandlers, RollingMove } from "./moves";
import { skipNarration } from "./narration";
import { perkBonuses, statFor, toRollMove, type KeyedMove } from "./repertoire";
import { contest, newRoll, resolve } from "./resolving";

function targetsOf(
  state: State,
  pc: Pc,
  move: CustomMove,
  sent: OfType<RollingMove, "roll">,
): Character[] | null {
  if (move.target === "none") return [];
  const ids = move.target === "listeners" ? sent.listeners : sent.target ? [sent.target] : [];
  const targets = ids
    .flatMap((id) => findCharacter(state, id) ?? [])
    .filter((other) => other !== pc && canAim(move, other));
  const isEnough = ids.length > 0 || move.target === "listeners" || move.target === "optional";
  return isEnough && targets.length === ids.length && areDistinct(ids) ? targets : null;
}

interface Attempt {
  pc: Pc;
  known: KeyedMove;
  targets: Character[];
  sent: OfType<RollingMove, "roll">;
  /** The target's Condition that is used. */
  condition: string | undefined;
}

function whyNotBonuses(context: RollingContext, attempt: Attempt): MhRefusal | undefined {
  const { pc, known, targets, sent, condition } = attempt;
  if (sent.condition !== null) {
    const says = `Your target doesn't have the Condition ${quoted(sent.condition)}.`;
    if (!condition) return refuse("no-condition", says, "roll.condition");
    if (!sent.how) return refuse("no-how", "Say how you use the Condition.", "roll.condition");
  }
  const tied = forwardsIn(pc, context.scene).filter(({ purpose }) => purpose);
  if (!areDistinct(sent.forwards) || sent.forwards.some((id) => !tied.some((it) => it.id === id))) {
    return refuse("no-forward", "You no longer have that Forward.", "roll.forward");
  }
  if (sent.gang && !hasGangHelp(context.state, pc, context.scene)) {
    return refuse("no-gang", "Manipulate your gang into helping first.", "gang.help");
  }
  const guard = guardOn(pc, context.scene, known.key, targets[0]?.id);
  if (guard) return mustSteady(guard);
  return whyNotLimit(context.state, pc, context.scene, { ...sent, target: targets[0] });
}

function throwDice(context: RollingContext, attempt: Attempt, bare: Roll): void {
  const { pc, known, sent, condition } = attempt;
  if (known.move.form !== "roll") return;
  const { state, scene, random } = context;
  const stat = statFor(state, pc, known.key, known.move.stat);
  const forwards = forwardsIn(pc, scene).filter(
    ({ id, purpose }) => !purpose || sent.forwards.includes(id),
  );
  const burdens = pc.burdens.filter((it) => it.kind === "penalty" && it.scene === scene);
  const modifiers: Modifier[] = [
    { label: stat, amount: pc.stats[stat] },
    ...perkBonuses(state, pc, known.key),
    ...(condition ? [{ label: quoted(condition), amount: 1 }] : []),
    ...forwards.map(() => ({ label: "Forward", amount: 1 })),
    ...(sent.gang ? [{ label: "gang", amount: 1 }] : []),
    ...burdens.map(() => ({ label: "hindered", amount: -2 })),
  ];
  const faces: [number, number] = [random.below(6) + 1, random.below(6) + 1];
  const roll: Roll = { ...bare, dice: { faces, modifiers } };
  if (typeof sent.limit === "number") roll.limit = sent.limit;

  context.withinRoll(roll, () => {
    const using = condition ? { condition, how: sent.how } : undefined;
    context.record({ type: "roll-made", roll, using });
    if (forwards.length + burdens.length > 0) {
      context.record({ type: "carried-spent", character: pc.id, forwards, burdens });
    }
    if (pc.highlights.includes(stat)) markOnce(context, pc, stat, `rolling ${stat}`);
    noteIntervention(context, roll);
    contest(context, roll);
  });
}

export const rollHandlers = {
  roll: byPc((context, sent, pc) => {
    const { state } = context;
    const available = availableMoves(state, pc, sent.scene);
    const known = available.moves.find(({ key }) => key === sent.move);
    if (!known) return whyNoMove(state, pc, available, sent.move);
    const { move } = known;
    const targets = targetsOf(state, pc, move, sent);
    if (!targets) {
      const whom = move.target === "npc" ? "an NPC" : "somebody else in the story";
      return refuse("no-target", `Aim ${move.name} at ${whom}.`, "roll.bands");
    }
    context.scene = available.scene;
    const [target] = move.target === "listeners" ? [] : targets;
    const condition = target && findCondition(target, sent.condition ?? "");
    const attempt = { pc, known, targets: target ? [target] : [], sent, condition };
    const refusal = move.form === "roll" ? whyNotBonuses(context, attempt) : undefined;
    if (refusal) return refusal;

    const ids = targets.map(({ id }) => id);
    const roll = newRoll(context, pc, toRollMove(known), ids);
    roll.extraHarm = (available.asked?.extraHarm ?? 0) + Number(move.form === "roll" && sent.gang);
    context.close(available.asked);
    if (move.form === "roll") throwDice(context, attempt, roll);
    else {
      context.record({ type: "roll-made", roll });
      noteEarned(context, pc.id, `use:${known.key}`);
      if (move.result) resolve(context, roll, move.result);
    }
    skipNarration(context, state, pc);
  }),
} satisfies RollingHandlers;
