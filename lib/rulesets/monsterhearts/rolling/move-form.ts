import { blankOneOf, flag, line, oneOf, option, someOf, when } from "@/lib/engine/fields";
import type { Field, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { characterOptions, NOBODY, onlyFor } from "../core/fields";
import { hasGangHelp, othersThan } from "../core/lookup";
import { offer, type MhOffer } from "../core/offers";
import type { Character, Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { signed } from "../skins/stats";
import {
  availableMoves,
  canAim,
  forwardsIn,
  isBarredFromHitting,
  type AvailableMoves,
} from "./available-moves";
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

/** One form for every move, so that a player posts, aims and rolls in one submit. */
export function rollOffers(state: State, pc: Pc): RollingOffer[] {
  const usual = availableMoves(state, pc);
  const [form] = formFor(state, pc, usual);
  if (!form) return [];
  const scenes = state.scenes.flatMap(({ id }) => {
    if (id === usual.scene) return [[id, { example: { ...form.example, scene: id } }] as const];
    // A Hold Steady that an earlier roll waits for belongs in that roll's scene.
    const there = usual.held ? [] : formFor(state, pc, availableMoves(state, pc, id));
    return there.map(
      ({ action, rule, fields, example }) =>
        [id, { action, rule, fields, example: { ...example, scene: id } }] as const,
    );
  });
  return [scenes.length > 0 ? { ...form, scenes: Object.fromEntries(scenes) } : form];
}

function formFor(state: State, pc: Pc, available: AvailableMoves): RollOffer[] {
  const { scene, held, asked } = available;
  const others = othersThan(state, pc.id);
  const mayAim: MayAim = ({ key, move }, other) =>
    canAim(move, other) &&
    move.target !== "listeners" &&
    !(key === "lash-out" && isBarredFromHitting(pc, scene, other.id));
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
  const isOnly = moves.length === 1;
  return [
    offer(
      "roll",
      isOnly ? say`${first.move.name}` : "Make a move",
      isOnly ? ruleOf(first.key) : "roll.bands",
      { type: "roll", move: first.key, target, condition: null, listeners: [], forwards: [] },
      fields,
      { turnId: held?.waiting?.id ?? asked?.id, narration: "What do you do?" },
    ),
  ];
}
