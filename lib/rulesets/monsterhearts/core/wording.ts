import { infinitive, quoted } from "@/lib/engine/labels";
import { count, listOf, say, type Phrase, type Word } from "@/lib/engine/phrase";
import type { Effect, Who } from "../skins/schema";
import type { Burden } from "./state";

/** Who "{you}" and "{them}" are. */
type Parties = Record<Who, Word | Phrase>;

/** Stand-ins for the names, when a move is shown but not being made, as on a sheet. */
export const ANYONE: Parties = { you: "your character", them: "the other" };

export function partiesOf(character: string, targets: string[]): Parties {
  const them = targets.length > 0 ? listOf(targets.map((id) => ({ character: id }))) : "someone";
  return { you: { character }, them };
}

/** People write "{Them}" at the start of a sentence, and phones add capitals and spaces. */
const PLACEHOLDER = /\{\s*(you|them)\s*\}/i;

/** A result's or an option's text with the names filled in. */
export function fillIn(text: string, parties: Parties): Phrase {
  const nameFor = (written: string): Word | Phrase => {
    const party = parties[written.toLowerCase() as Who];
    const needsCapital = typeof party === "string" && /^[YT]/.test(written);
    return needsCapital ? party.charAt(0).toUpperCase() + party.slice(1) : party;
  };
  return text
    .split(PLACEHOLDER)
    .reduce<Phrase>((phrase, part, at) => say`${phrase}${at % 2 ? nameFor(part) : part}`, []);
}

export function mentions(text: string, who: Who): boolean {
  return text.split(PLACEHOLDER).some((part, at) => at % 2 === 1 && part.toLowerCase() === who);
}

export function otherThan(who: Who): Who {
  return who === "you" ? "them" : "you";
}

/** What an effect does, in the rules' terms, with "{you}" and "{them}" still to fill in. */
export function effectText(effect: Effect): string {
  switch (effect.do) {
    case "gain-string":
      return `{${effect.who}} gains a String on {${otherThan(effect.who)}}`;
    case "lose-string":
      return `{${effect.who}} loses a String on {${otherThan(effect.who)}}`;
    case "seize-string":
      return "{you} gains a String on {them}, if they hold none in return";
    case "cut-string":
      return "{them} loses a String on somebody else";
    case "condition":
      return `{${effect.who}} gets ${effect.name ? `the Condition ${quoted(effect.name)}` : "a Condition"}`;
    case "clear-condition":
      return `${effect.who === "either" ? "{you} or a listener" : `{${effect.who}}`} removes a Condition`;
    case "forward":
      return `{${effect.who}} gets a Forward${effect.purpose ? ` to ${infinitive(effect.purpose)}` : ""}${effect.scene ? " for this scene" : ""}`;
    case "harm":
      return effect.optional
        ? `{${otherThan(effect.who)}} may deal {${effect.who}} ${effect.amount} harm`
        : `{${effect.who}} takes ${effect.amount} harm`;
    case "heal":
      return `{${effect.who}} heals ${effect.amount} harm`;
    case "experience":
      return `{${effect.who}} marks experience`;
    case "offer":
      return "{them} is offered 1 experience for a favour";
    case "darkest":
      return `{${effect.who}} becomes their Darkest Self`;
    case "hold-steady":
      return `{them} must Hold Steady before ${effect.hitBack ? "" : "going on with a roll, or else before "}hitting back`;
    case "hinder":
      return "−2 to the roll of {them}, or a Disadvantage for an NPC";
    case "foil":
      return "an NPC's action comes to nothing";
    case "advantage":
      return "an NPC is at an Advantage";
    case "disadvantage":
      return "an NPC is at a Disadvantage";
    case "draw-violence":
      return "the violence falls on {you}";
    case "comply":
      return "{them} complies";
    case "price":
      return "the MC names a price";
    case "ask-mc":
      return "the MC answers";
  }
}

export function effectsText(effects: readonly Effect[]): string {
  return effects.map(effectText).join("; ");
}

/** Completes "must Hold Steady before …". */
export function guardedText({ before, against }: Burden): Phrase {
  if (before)
    return ["deed" in before ? `trying to ${infinitive(before.deed)}` : `the move ${before.name}`];
  return against ? say`hitting back at ${{ character: against }}` : ["hitting back"];
}

/** `net` is Advantages minus Disadvantages, and is not 0. */
export function advantageText(net: number): string {
  return net > 0 ? "at an Advantage" : "at a Disadvantage";
}

export function strings(amount: number): string {
  return count(amount, "String");
}
