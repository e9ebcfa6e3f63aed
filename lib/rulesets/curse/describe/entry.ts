import type { Entry } from "@/lib/engine/entry";
import { listOf } from "@/lib/engine/phrase";
import type { Phrase } from "@/lib/engine/phrase";
import { shown } from "../cards";
import type { AnyCard } from "../cards";
import type { Fact, PerEvent } from "../events";

export type Entries<Event extends Fact> = PerEvent<Event, [], Entry[]>;

/** A public, mechanical entry, unless `rest` says otherwise. */
export function entry(rule: string, says: Phrase, rest?: Partial<Entry>): Entry[] {
  return [{ audience: "table", weight: "mechanic", rule, says, ...rest }];
}

export function beat(rule: string, says: Phrase, rest?: Partial<Entry>): Entry[] {
  return entry(rule, says, { weight: "beat", ...rest });
}

/** For bookkeeping that the mats already show, or that nobody may see. */
export function silent(): Entry[] {
  return [];
}

export function cardList(cards: readonly AnyCard[]): Phrase {
  return listOf(cards.map(shown));
}

/** Ends someone's own words as a sentence, unless they already did. */
export function sentence(words: string): string {
  return /[.!?…]$/.test(words) ? words : `${words}.`;
}
