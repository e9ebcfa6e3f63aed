import { blankOneOf, flag, line, oneOf, option, someOf, when } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { characterOptions, NOBODY, onlyFor } from "../core/fields";
import { hasGangHelp, isPc, othersThan } from "../core/lookup";
import { offer, type MhOffer } from "../core/offers";
import type { SceneId } from "../core/roll-state";
import type { Character, Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { signed } from "../skins/stats";
import {
  availableMoves,
  canAim,
  forwardsIn,
  guardOn,
  type AvailableMoves,
} from "./available-moves";
import { limitQuestion } from "./limit";
import type { RollingOffer } from "./moves";
import { ruleOf, statFor, type KeyedMove } from "./repertoire";

type RollOffer = MhOffer<OfType<RollingOffer["example"], "roll">>;

function moveOption(state: State, pc: Pc, { key, move }: KeyedMove): Option {
  if (move.form !== "roll") return { ...option(key, move.name, "no dice"), about: [move.text] };
  const stat = statFor(state, pc, key, move.stat);
  const mark = pc.highlights.includes(stat) ? ", highlighted" : "";
  const note = `${stat} ${signed(pc.stats[stat])}${mark}`;
  return { ...option(key, move.name, note), about: [move.text] };
}

function keys(moves: KeyedMove[]): string[] {
  return moves.map(({ key }) => key);
}

function conditionFields(others: Character[], rolled: KeyedMove[]): Field[] {
  const bearers = new Map<string, Character["id"][]>();
  for (const { id, conditions } of others) {
    for (const name of conditions) bearers.set(name, [...(bearers.get(name) ?? []), id]);
  }
  if (bearers.size === 0 || rolled.length === 0) return [];
  const options = [...bearers].map(([name, who]) => ({
    ...option(name, name),
    ...when("target", ...who),
  }));
  const label = "Use a Condition of your target's, for +1";
  return [
    oneOf("condition", label, [option(null, "None"), ...options], when("move", ...keys(rolled))),
    line("how", "How do you use it?", when("condition", ...bearers.keys())),
  ];
}

/** Whom a move with a single target can be aimed at. */
type MayAim = (known: KeyedMove, other: Character) => boolean;

function targetField(
  others: Character[],
  aimed: KeyedMove[],
  mayAim: MayAim,
  blank: boolean,
): Field {
  const onlyWith = (target: Option, suits: (known: KeyedMove) => boolean): Option[] =>
    aimed.some(suits) ? [{ ...target, ...onlyFor("move", aimed, suits, ({ key }) => key) }] : [];
  const options = [
    ...others.flatMap((other) =>
      onlyWith(option(other.id, [{ character: other.id }]), (known) => mayAim(known, other)),
    ),
    ...onlyWith(NOBODY, ({ move }) => move.target === "optional"),
  ];
  return (blank ? blankOneOf : oneOf)("target", "On whom?", options, when("move", ...keys(aimed)));
}

function aimFields(
  others: Character[],
  moves: KeyedMove[],
  mayAim: MayAim,
  blank: boolean,
): Field[] {
  const aimed = moves.filter(({ move }) => move.target !== "none" && move.target !== "listeners");
  const heard = moves.filter(({ move }) => move.target === "listeners");
  const fields: Field[] = [];
  if (aimed.length > 0) {
    const rolled = aimed.filter(({ move }) => move.form === "roll");
    fields.push(targetField(others, aimed, mayAim, blank), ...conditionFields(others, rolled));
  }
  if (heard.length > 0 && others.length > 0) {
    const asked = when("move", ...keys(heard));
    fields.push(
      someOf("listeners", "Who listens?", characterOptions(others), [0, others.length], asked),
    );
  }
  return fields;
}

/** An offer's moves as they are made in one scene. */
function inScene({ example, suggested }: RollOffer, scene: string) {
  return {
    example: { ...example, scene },
    ...(suggested && { suggested: { ...suggested, scene } }),
  };
}

/** One form for every move, so that a player posts, aims and rolls in one submit. */
export function rollOffers(state: State, pc: Pc): RollingOffer[] {
  const usual = availableMoves(state, pc);
  const [form] = formFor(state, pc, usual);
  if (!form) return [];
  const scenes = state.scenes.flatMap(({ id }) => {
    if (id === usual.scene) return [[id, inScene(form, id)] as const];
    // A Hold Steady that an earlier roll waits for belongs in that roll's scene.
    const there = usual.held ? [] : formFor(state, pc, availableMoves(state, pc, id));
    return there.map((other) => {
      const { action, rule, fields, example } = other;
      // A variant without a suggestion of its own would inherit the usual scene's.
      const suggested = other.suggested ?? (form.suggested && example);
      return [id, { action, rule, fields, ...inScene({ ...other, suggested }, id) }] as const;
    });
  });
  return [scenes.length > 0 ? { ...form, scenes: Object.fromEntries(scenes) } : form];
}

/** The form for a bystander's turn: Intervene, aimed at the attacker, in the attack's scene. */
export function interveneOffers(
  state: State,
  pc: Pc,
  { turn, attacker, scene }: { turn: string; attacker: string; scene: SceneId | undefined },
): RollingOffer[] {
  const chosen = state.scenes.find(({ id }) => id === scene)?.id;
  const available = availableMoves(state, pc, chosen);
  const moves = available.moves.filter(({ key }) => key === "intervene");
  const aim = state.characters.filter(({ id }) => id === attacker);
  return formFor(state, pc, { ...available, moves }, aim).map((form) => ({
    ...form,
    ...(chosen && inScene(form, chosen)),
    subject: turn,
    turnId: turn,
  }));
}

function formFor(
  state: State,
  pc: Pc,
  available: AvailableMoves,
  others = othersThan(state, pc.id),
): RollOffer[] {
  const { scene, held, asked } = available;
  const mayAim: MayAim = ({ key, move }, other) =>
    canAim(move, other) && move.target !== "listeners" && !guardOn(pc, scene, key, other.id);
  const moves = available.moves.filter(
    (known) => known.key !== "lash-out" || others.some((other) => mayAim(known, other)),
  );
  const [first] = moves;
  if (!first) return [];
  const open = others.filter((other) => mayAim(first, other));
  const named = open.find(({ id }) => id === asked?.target);
  const target = (named ?? open[0])?.id ?? null;

  const options = moves.map((known) => moveOption(state, pc, known));
  // The form starts on a target only if the MC has named one.
  const fields = [
    blankOneOf("move", "Which move?", options),
    ...aimFields(others, moves, mayAim, !named),
  ];
  const rolled = when("move", ...keys(moves.filter(({ move }) => move.form === "roll")));
  const tied = forwardsIn(pc, scene).filter(({ purpose }) => purpose);
  if (tied.length > 0) {
    const fitting = tied.map(({ id, purpose }) => option(id, `To ${purpose}`, "+1"));
    fields.push(someOf("forwards", "Forwards that fit", fitting, [0, tied.length], rolled));
  }
  if (hasGangHelp(state, pc, scene)) {
    fields.push(flag("gang", "Your gang helps: +1, and +1 harm", rolled));
  }
  const contestable = moves.filter(
    (known) => known.move.form === "roll" && others.some((it) => isPc(it) && mayAim(known, it)),
  );
  const asksLimit = limitQuestion(state, pc, scene, others, keys(contestable));
  if (asksLimit) fields.push(asksLimit.field);
  const isOnly = moves.length === 1;
  const form: RollOffer = offer(
    "roll",
    isOnly ? say`${first.move.name}` : "Make a move",
    isOnly ? ruleOf(first.key) : "roll.bands",
    { type: "roll", move: first.key, target, condition: null, listeners: [], forwards: [] },
    fields,
    { turnId: held?.waiting?.id ?? asked?.id, narration: "What do you do?" },
  );
  return [asksLimit ? { ...form, suggested: { ...form.example, limit: asksLimit.limit } } : form];
}
