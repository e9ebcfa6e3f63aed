import type { CharacterId } from "@/lib/engine/seats";
import { findPc, isCastIn, isQuiet, pcsOf } from "../core/lookup";
import { sceneAskedIn, type RequestOf } from "../core/requests";
import type { Roll, SceneId } from "../core/roll-state";
import type { Blow, Pc, State } from "../core/state";
import { changeHarm } from "../sheet/harm";
import { hasEarned, noteEarned } from "../sheet/once-per-scene";
import { availableMoves } from "./available-moves";
import type { RollingContext } from "./events";
import { isAttack } from "./repertoire";

// Violence waits for anyone in its scene who could Intervene. A player's attack waits as a question
// of its roll, and an NPC's as a request that holds the blow.

function isIntervention({ move, targets }: Roll, attacker: CharacterId): boolean {
  return move.key === "intervene" && targets.includes(attacker);
}

export function isIntervening(state: State, by: CharacterId, attacker: CharacterId): boolean {
  return state.rolls.some((roll) => roll.character === by && isIntervention(roll, attacker));
}

/** Whoever is Intervening already, or else the first who could and has not had the chance. */
function findBystander(
  state: State,
  scene: SceneId,
  [attacker, victim]: [CharacterId, CharacterId | undefined],
  hasHadChance: (id: CharacterId) => boolean,
): Pc | undefined {
  const able = pcsOf(state).filter(
    ({ id, grown }) => grown.includes("intervene") && id !== attacker && id !== victim,
  );
  const isFree = (pc: Pc): boolean =>
    isCastIn(state, pc.seat, scene) &&
    !isQuiet(state, pc.seat) &&
    availableMoves(state, pc, scene ?? undefined).moves.some(({ key }) => key === "intervene");
  return (
    able.find(({ id }) => isIntervening(state, id, attacker)) ??
    able.find((pc) => !hasHadChance(pc.id) && isFree(pc))
  );
}

function chanceAt({ id }: Roll): string {
  return `intervene:${id}`;
}

/** Who must have their chance before a roll that has hit can deal its harm. */
export function bystanderTo(state: State, roll: Roll): Pc | undefined {
  if (!isAttack(roll)) return;
  return findBystander(state, roll.scene, [roll.character, roll.targets[0]], (id) =>
    hasEarned(state, roll.scene, id, chanceAt(roll)),
  );
}

export function spendChance(context: RollingContext, attack: Roll, by: CharacterId): void {
  context.withinRoll(attack, () => noteEarned(context, by, chanceAt(attack)));
}

/** An Intervene uses up its maker's chance at the attack that it is aimed at, asked for or not. */
export function noteIntervention(context: RollingContext, roll: Roll): void {
  for (const attack of context.state.rolls) {
    if (attack.band === null && isAttack(attack) && isIntervention(roll, attack.character)) {
      spendChance(context, attack, roll.character);
    }
  }
}

/** The player's attack that has waited for this Intervene. */
export function attackAwaiting(state: State, roll: Roll): Roll | undefined {
  return state.rolls.find(
    ({ character, waiting }) =>
      waiting?.question.kind === "intervene" &&
      waiting.question.by === roll.character &&
      isIntervention(roll, character),
  );
}

export function blowsFrom({ requests }: State, npc: CharacterId): RequestOf<"step-in">[] {
  return requests.filter(
    (it): it is RequestOf<"step-in"> => it.kind === "step-in" && it.blow.from === npc,
  );
}

/** Deals an NPC's harm, and asks the MC for what its Advantage or Disadvantage adds. */
export function landBlow(context: RollingContext, { from, on, harm, net }: Blow): undefined {
  if (harm > 0 && findPc(context.state, on)) changeHarm(context, on, harm);
  if (net === 0) return;
  context.request(context.state.mc, { kind: "twist", character: from, isAdvantage: net > 0 });
}

/** Holds an NPC's blow for the next bystander. With none left, it lands. */
export function swingBlow(context: RollingContext, blow: Blow): undefined {
  const { from, on, harm, stoodBy } = blow;
  const bystander =
    harm > 0 &&
    findBystander(context.state, context.scene, [from, on], (id) => stoodBy.includes(id));
  if (!bystander) return landBlow(context, blow);
  context.request(bystander.seat, { kind: "step-in", character: bystander.id, blow });
}

/** Passes a blow on from a bystander who has had their chance, in the scene where it was struck. */
export function letBlowGo(context: RollingContext, request: RequestOf<"step-in">): void {
  const { character, blow } = request;
  const { scene } = context;
  context.scene = sceneAskedIn(context.state, request) ?? scene;
  swingBlow(context, { ...blow, stoodBy: [...blow.stoodBy, character] });
  context.scene = scene;
}

/** Passes on the NPC's blows that an Intervene, now over, did nothing to stop. */
export function resumeBlowsAwaiting(context: RollingContext, roll: Roll): void {
  for (const request of roll.targets.flatMap((npc) => blowsFrom(context.state, npc))) {
    if (request.character !== roll.character || !isIntervention(roll, request.blow.from)) continue;
    context.close(request);
    letBlowGo(context, request);
  }
}
