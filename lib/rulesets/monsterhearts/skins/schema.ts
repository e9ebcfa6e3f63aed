import { z } from "zod";
import { label, optionalLabel, storable } from "@/lib/engine/limits";
import type { SeatId } from "@/lib/engine/seats";
import { BASIC_MOVE_IDS } from "./basic-move-ids";
import { MAX_STAT, STATS } from "./stats";

export const MAX_RULE_TEXT = 1200;
/**
 * In characters of JSON. A game's log keeps every Skin that was added, so Skins have to be small.
 */
const MAX_SKIN_SIZE = 24_000;

export const optionalRuleText = z
  .string()
  .overwrite((text) => storable(text).replace(/\s+/g, " ").trim())
  .max(MAX_RULE_TEXT, `can be at most ${MAX_RULE_TEXT} characters long`);

/** Plain text. In a result or an option, "{you}" and "{them}" become the characters' names. */
export const ruleText = optionalRuleText.min(1, "can't be empty");

export const stat = z.enum(STATS);

/** `you` made the move, and `them` is its target, or each of its listeners. */
const who = z.enum(["you", "them"]);
export type Who = z.infer<typeof who>;

const amount = z.int().min(1).max(3);

/** Every effect that a move can have. Basic, Growing Up, Skin and Threat moves all use these. */
export const effect = z.discriminatedUnion("do", [
  /** `who` gains a String on the other. */
  z.object({ do: z.literal("gain-string"), who }),
  /** `who` loses a String on the other. */
  z.object({ do: z.literal("lose-string"), who }),
  /** You gain a String on them, but only if they hold none on you. */
  z.object({ do: z.literal("seize-string") }),
  /** They lose a String on somebody else, whom you pick. */
  z.object({ do: z.literal("cut-string") }),
  /** `who` gets a Condition. Without a `name`, the other one names it. */
  z.object({ do: z.literal("condition"), who, name: optionalLabel.optional() }),
  /** `who` removes a Condition of their choice. With `either`, you pick one of yours or theirs. */
  z.object({ do: z.literal("clear-condition"), who: z.enum(["you", "them", "either"]) }),
  z.object({
    do: z.literal("forward"),
    who,
    /** Completes "a Forward to …". Without one it fits any roll. */
    purpose: optionalLabel.optional(),
    /** Whether it expires with the scene. */
    scene: z.boolean().optional(),
  }),
  /** `who` is harmed by the other, who may add Strings, and may hold back if it is `optional`. */
  z.object({ do: z.literal("harm"), who, amount, optional: z.boolean().optional() }),
  z.object({ do: z.literal("heal"), who, amount }),
  z.object({ do: z.literal("experience"), who }),
  /** You offer them 1 experience to do what you want. */
  z.object({ do: z.literal("offer") }),
  z.object({ do: z.literal("darkest"), who }),
  /**
   * They must Hold Steady to go on with a roll that is still being fought over. With no such roll,
   * or with `hitBack`, they must before they hit back at you.
   */
  z.object({ do: z.literal("hold-steady"), hitBack: z.boolean().optional() }),
  /** −2 to their roll. An NPC is at a Disadvantage. */
  z.object({ do: z.literal("hinder") }),
  /** An NPC fails at what it is doing. Harm that it is about to deal does not land. */
  z.object({ do: z.literal("foil") }),
  /** An NPC's next action is at an Advantage, or a Disadvantage. */
  z.object({ do: z.literal("advantage") }),
  z.object({ do: z.literal("disadvantage") }),
  /** Their violence turns on you. */
  z.object({ do: z.literal("draw-violence") }),
  /** They do as you ask. Your gang then helps you for the scene. */
  z.object({ do: z.literal("comply") }),
  /** The MC names a price, before any option is picked. */
  z.object({ do: z.literal("price") }),
  /** The MC, not you, tells the result: an answer, a vision, fresh trouble. */
  z.object({ do: z.literal("ask-mc") }),
]);

export type Effect = z.infer<typeof effect>;

export const effects = z.array(effect).max(4, "can have at most 4 effects");

/** `text` is one sentence of story in the third person: "{them} can't look away from {you}." */
const outcome = z.object({ text: ruleText, effects: effects.default([]) });
export type Outcome = z.infer<typeof outcome>;

const choice = z
  .object({
    by: who,
    pick: z.int().min(1).max(3),
    /** The mildest first: a safe default picks from the top. */
    options: z.array(outcome).min(2, "needs at least 2 options").max(5, "can have at most 5"),
  })
  .refine(({ pick, options }) => pick < options.length, {
    path: ["pick"],
    message: "must be less than the number of options",
  });

export type Choice = z.infer<typeof choice>;

const result = outcome.extend({ choice: choice.optional() });
export type Result = z.infer<typeof result>;

/** Whom a move is aimed at. An `optional` target may be nobody; `listeners` are any number. */
const TARGETS = ["none", "anyone", "npc", "optional", "listeners"] as const;
const target = z.enum(TARGETS);
export type Target = z.infer<typeof target>;

/** An ability's passive effect on a basic move. */
const perk = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("bonus"),
    move: z.enum(BASIC_MOVE_IDS),
    amount,
    when: z.enum(["always", "harmed", "darkest", "conditioned"]),
  }),
  /** The move is rolled with this stat, when that is the higher. */
  z.object({ kind: z.literal("stat"), move: z.enum(BASIC_MOVE_IDS), stat }),
]);

export type Perk = z.infer<typeof perk>;

/** `text` speaks to the player: it is the trigger ("When you …"), or what the ability is. */
const named = {
  name: label,
  text: ruleText,
  target,
  /** Every character of the Skin has this move, besides those that they pick. */
  given: z.boolean().optional(),
};

export const customMove = z.discriminatedUnion("form", [
  z.object({ form: z.literal("roll"), ...named, stat, strong: result, mixed: result }),
  z.object({ form: z.literal("trigger"), ...named, result }),
  /**
   * An ability with a `result` can be used at will, and one with a `perk` is always on. With
   * neither, it has no mechanical effect.
   */
  z.object({
    form: z.literal("ability"),
    ...named,
    result: result.optional(),
    perk: perk.optional(),
  }),
]);

export type CustomMove = z.infer<typeof customMove>;

const sexMove = outcome.extend({
  /** What sets it off, if that is not intimacy: "When you let someone see you sleep". */
  trigger: optionalRuleText.optional(),
});

export type SexMove = z.infer<typeof sexMove>;

const darkestSelf = z.object({ script: ruleText, escape: ruleText });
export type DarkestSelf = z.infer<typeof darkestSelf>;

const strings = z.int().min(0).max(3);

/** One line of backstory, about somebody whom the player picks, or `everyone` else who plays. */
const tie = z.object({
  text: ruleText,
  youGain: strings,
  theyGain: strings,
  everyone: z.boolean().optional(),
});

export const ADVANCE_KINDS = ["stat", "own-move", "other-move", "gang"] as const;
export type AdvanceKind = (typeof ADVANCE_KINDS)[number];

const rating = z.int().min(-MAX_STAT).max(MAX_STAT);

export const skin = z
  .object({
    name: label,
    /** A line or two for someone choosing a Skin. */
    pitch: optionalRuleText.default(""),
    stats: z.object({ hot: rating, cold: rating, volatile: rating, dark: rating }),
    moves: z.array(customMove).min(1, "needs at least one move").max(12, "can have at most 12"),
    /** How many of the moves a new character picks. */
    picks: z.int().min(0).max(6),
    sexMove,
    darkestSelf,
    backstory: z.array(tie).max(3, "can have at most 3 lines"),
    /** Each entry is bought once, so list a kind twice to allow it twice. */
    advances: z.array(z.enum(ADVANCE_KINDS)).max(12, "can have at most 12"),
  })
  .check(({ value, issues }) => {
    const problem = (path: (string | number)[], message: string): void => {
      issues.push({ code: "custom", input: value, path, message });
    };
    if (value.picks > value.moves.filter(({ given }) => !given).length)
      problem(["picks"], "can't be more than there are moves");
    if (STATS.every((name) => value.stats[name] === MAX_STAT)) {
      problem(["stats"], `needs a stat below ${MAX_STAT}, for a new character to raise`);
    }
    value.moves.forEach(({ name }, at) => {
      const isRepeat = value.moves.findIndex((other) => other.name === name) < at;
      if (isRepeat) problem(["moves", at, "name"], "is the name of another move");
    });
    if (JSON.stringify(value).length > MAX_SKIN_SIZE) {
      problem([], `A Skin can hold at most ${MAX_SKIN_SIZE.toLocaleString("en")} characters`);
    }
  });

export type Skin = z.infer<typeof skin>;

export interface ShelvedSkin {
  id: string;
  skin: Skin;
  /** `null` for a Skin that Vigil ships. */
  addedBy: SeatId | null;
}
