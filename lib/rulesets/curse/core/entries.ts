import type { Entry } from "@/lib/engine/entry";
import { clause, infinitive, quoted } from "@/lib/engine/labels";
import { listOf, type Phrase } from "@/lib/engine/phrase";
import { shown, type AnyCard } from "./cards";
import type { RuleName } from "./names";

export interface CurseEntry extends Entry {
  rule: RuleName;
}

/** One timeline entry. It is public and of the weight "mechanic", unless `rest` says otherwise. */
export function entry(rule: RuleName, says: Phrase, rest?: Partial<CurseEntry>): CurseEntry[] {
  return [{ audience: "table", weight: "mechanic", rule, says, ...rest }];
}

/** One timeline entry for a turning point in the story, which stays when mechanics are hidden. */
export function beat(rule: RuleName, says: Phrase, rest?: Partial<CurseEntry>): CurseEntry[] {
  return entry(rule, says, { weight: "beat", ...rest });
}

/** Describes an event with no entries: the mats already show its result, or it is secret. */
export function silent(): CurseEntry[] {
  return [];
}

export function cardList(cards: readonly AnyCard[]): Phrase {
  return listOf(cards.map(shown));
}

/** A Challenge's task, to follow "to". Opening a shadow is a term of the game, and keeps its capital. */
export function taskWords(task: string): string {
  return /^Open a (shadow|whole dark room|gateway)/.test(task) ? clause(task) : infinitive(task);
}

/** A rule, and the words that say why points changed under it. */
export type Cause = [rule: RuleName, words: string];

export function scopeList(scopes: string[]): Phrase {
  return listOf(scopes.map(quoted));
}
