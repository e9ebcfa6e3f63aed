import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import type { Refusal } from "@/lib/engine/ruleset";
import { ATTRIBUTE_NAME, KING, valueName } from "../cards";
import type { Attribute } from "../cards";
import { start } from "../challenge/call";
import type { Purpose } from "../challenge/state";
import { whyEngaged } from "../characters/leaving";
import { flag } from "../fields";
import type { CurseState, Playing } from "../state";
import { refuse } from "../table";
import type { CurseOffer, Table, Verdict } from "../table";

/** A Challenge whose difficulty the rules give, so that a player can start it unaided. */
export interface Venture {
  attribute: Attribute;
  difficulty: number;
  task: string;
  purpose: Purpose;
}

export function strained(state: CurseState, difficulty: number): number {
  return Math.min(KING, difficulty + state.strain.increase);
}

export function difficultyNote(state: CurseState, difficulty: number): string {
  return `Difficulty ${valueName(strained(state, difficulty))}`;
}

export function whyNoVenture(
  state: CurseState,
  player: Playing,
  attribute: Attribute,
): Refusal | null {
  const refusal = whyEngaged(state, player);
  if (refusal || player.character.piles[attribute].active) return refusal;
  const says = say`Your ${ATTRIBUTE_NAME[attribute]} is Exhausted. Refresh it first.`;
  return refuse("exhausted", says, "exhaustion.block");
}

export function venture(table: Table, player: Playing, what: Venture, ask: boolean): Verdict {
  const { state } = table;
  const difficulty = strained(state, what.difficulty);
  return (
    whyNoVenture(state, player, what.attribute) ??
    start(table, player, { ...what, difficulty }, ask || state.strain.mustPropose)
  );
}

/** The parts of an offer that depend on whether the GM rates these Challenges first. */
export function ventureTerms(
  state: CurseState,
  cost: string,
  fields: Field[],
): Pick<CurseOffer, "cost" | "fields"> {
  if (state.strain.mustPropose) return { cost: [`${cost}. The GM rates it first`], fields };
  const ask = flag("ask", "Things are unusual: ask the GM to rate it first", { folded: true });
  return { cost: [cost], fields: [...fields, ask] };
}
