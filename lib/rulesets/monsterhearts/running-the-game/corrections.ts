import { blankOneOf, line, numberIn, oneOf, option, when } from "@/lib/engine/fields";
import { quoted } from "@/lib/engine/labels";
import type { Field, Option } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { characterOptions, NOBODY, onlyForThose } from "../core/fields";
import { byMc, type HandlerResult } from "../core/handlers";
import { findCharacter, isPc, stringsHeld } from "../core/lookup";
import { offer } from "../core/offers";
import { noSuchCharacter, refuse } from "../core/refusals";
import type { Character, Pc, State } from "../core/state";
import type { OfType } from "../core/typed";
import { gainExperience } from "../experience/marking";
import { ADVANCE_COST, MAX_FORWARDS } from "../rulebook/numbers";
import { canTake, findCondition, giveCondition, whyNotCondition } from "../sheet/conditions";
import { becomeDarkest } from "../sheet/darkest-self";
import { changeHarm } from "../sheet/harm";
import { changeStrings } from "../sheet/strings";
import { MAX_STAT, STATS } from "../skins/stats";
import type { RunningTheGameContext } from "./events";
import {
  MAX_CORRECTION,
  type RunningTheGameHandlers,
  type RunningTheGameMove,
  type RunningTheGameOffer,
} from "./moves";

const RULE = "table.corrections";

function correctSheet(
  context: RunningTheGameContext,
  pc: Pc,
  { what, amount, rating }: OfType<RunningTheGameMove, "correct">,
): HandlerResult {
  const character = pc.id;
  const stat = STATS.find((name) => name === what);
  if (stat) return context.record({ type: "stat-set", character, stat, rating });
  if (what === "experience")
    return void gainExperience(context, pc, amount - pc.experience, "the correction");
  if (what === "darkest") {
    return pc.isDarkest
      ? context.record({ type: "darkest-left", character })
      : void becomeDarkest(context, pc);
  }
  if (pc.forwards.length >= MAX_FORWARDS) {
    return refuse("too-many", `A character can carry ${MAX_FORWARDS} Forwards.`, RULE);
  }
  const forward = { id: context.nextId("forward"), purpose: "" };
  context.record({ type: "forward-gained", character, forward });
}

function correct(
  context: RunningTheGameContext,
  subject: Character,
  move: OfType<RunningTheGameMove, "correct">,
): HandlerResult {
  const { id: character } = subject;
  const { amount, on, condition } = move;
  switch (move.what) {
    case "strings":
      if (on === null || on === character || !findCharacter(context.state, on)) {
        return noSuchCharacter("somebody else", RULE);
      }
      return void changeStrings(
        context,
        character,
        on,
        amount - stringsHeld(context.state, character, on),
      );
    case "add-condition":
      return whyNotCondition(subject, condition) ?? void giveCondition(context, subject, condition);
    case "remove-condition": {
      const name = findCondition(subject, condition);
      if (name) return context.record({ type: "condition-cleared", character, condition: name });
      return refuse(
        "no-condition",
        say`${{ character }} has no Condition ${quoted(condition)}.`,
        RULE,
      );
    }
    case "harm":
      return void changeHarm(context, character, amount - subject.harm);
    default:
      if (isPc(subject)) return correctSheet(context, subject, move);
      return refuse("npc", "An NPC has only Strings, Conditions and harm.", "npc.roster");
  }
}

export const correctionHandlers = {
  correct: byMc((context, move) => {
    const subject = findCharacter(context.state, move.character);
    if (!subject) return noSuchCharacter("somebody", RULE);
    if (isPc(subject)) context.enterSceneOf(subject);
    context.record({ type: "corrected", character: subject.id, reason: move.reason });
    return correct(context, subject, move);
  }),
} satisfies RunningTheGameHandlers;

function whatField(characters: Character[]): Field {
  const only = (suits: (subject: Character) => boolean, ...options: Option[]): Option[] =>
    options.map((it) => ({ ...it, ...onlyForThose("character", characters, suits) }));
  return oneOf("what", "What?", [
    ...only(() => characters.length > 1, option("strings", "Strings held")),
    ...only((it) => canTake(it), option("add-condition", "Give a Condition")),
    ...only((it) => it.conditions.length > 0, option("remove-condition", "Remove a Condition")),
    option("harm", "Harm"),
    ...only(
      isPc,
      option("experience", "Experience"),
      option("darkest", "Into or out of the Darkest Self"),
    ),
    ...only(
      (it) => isPc(it) && it.forwards.length < MAX_FORWARDS,
      option("forward", "Give a Forward"),
    ),
    ...only(isPc, ...STATS.map((stat) => option(stat, stat))),
  ]);
}

const VALUES = [
  numberIn(
    "amount",
    "Set it to",
    [0, MAX_CORRECTION],
    when("what", "strings", "harm", "experience"),
  ),
  numberIn("rating", "Set it to", [-MAX_STAT, MAX_STAT], when("what", ...STATS)),
  line("condition", "The Condition", when("what", "add-condition", "remove-condition")),
  line("reason", "Why?", { hint: ["Everyone sees this."] }),
];

const AN_ADVANCE = {
  label: "Enough for an advance",
  values: { what: "experience", amount: ADVANCE_COST },
};

export function correctionOffers({ characters }: State): RunningTheGameOffer[] {
  const first = characters.find(isPc) ?? characters[0];
  const second = characters.find((it) => it !== first);
  if (!first) return [];
  const everyone = characterOptions(characters);
  const others = everyone.map((it) => ({
    ...it,
    ...onlyForThose("character", characters, ({ id }) => id !== it.value),
  }));
  const on = blankOneOf("on", "On whom?", second ? others : [NOBODY], when("what", "strings"));
  return [
    offer(
      "desk:correct",
      "Correct a sheet",
      RULE,
      {
        type: "correct",
        character: first.id,
        what: "harm",
        amount: first.harm,
        on: second?.id ?? null,
        rating: 0,
        reason: "A slip",
      },
      [blankOneOf("character", "Whose?", everyone), whatField(characters), on, ...VALUES],
      { presets: isPc(first) ? [AN_ADVANCE] : [] },
    ),
  ];
}
