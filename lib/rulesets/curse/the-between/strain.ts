import { flag } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import { say } from "@/lib/engine/phrase";
import { startPlayerChallenge, type PlayerChallenge } from "../challenge/call";
import { whyInChallenge } from "../core/availability";
import { ATTRIBUTE_NAME, KING, valueName, type Attribute } from "../core/cards";
import type { HandlerResult } from "../core/handlers";
import type { CurseOffer } from "../core/offers";
import { refuse, type CurseRefusal } from "../core/refusals";
import type { CurseState, Playing } from "../core/state";
import type { TheBetweenContext } from "./events";
import type { TheBetweenMove } from "./moves";

// The strain is the GM's setting for the Challenges that players start themselves. It adds to their
// difficulty, and can make each one wait for the GM's rating.

function strained(state: CurseState, difficulty: number): number {
  return Math.min(KING, difficulty + state.strain.increase);
}

export function difficultyNote(state: CurseState, difficulty: number): string {
  return `Difficulty ${valueName(strained(state, difficulty))}`;
}

export function whyCannotStart(
  state: CurseState,
  player: Playing,
  attribute: Attribute,
): CurseRefusal | null {
  const refusal = whyInChallenge(state, player);
  if (refusal || player.character.piles[attribute].active) return refusal;
  const says = say`Your ${ATTRIBUTE_NAME[attribute]} is Exhausted. Refresh it first.`;
  return refuse("exhausted", says, "exhaustion.block");
}

export function startStrained(
  context: TheBetweenContext,
  player: Playing,
  what: PlayerChallenge,
  ask: boolean,
): HandlerResult {
  const { state } = context;
  const difficulty = strained(state, what.difficulty);
  return (
    whyCannotStart(state, player, what.attribute) ??
    startPlayerChallenge(context, player, { ...what, difficulty }, ask || state.strain.mustPropose)
  );
}

/** An offer's cost and fields, which depend on whether the GM must rate these Challenges first. */
export function costAndFields(
  state: CurseState,
  cost: string,
  fields: Field[],
): Pick<CurseOffer<TheBetweenMove>, "cost" | "fields"> {
  if (state.strain.mustPropose) return { cost: [`${cost}. The GM rates it first`], fields };
  const ask = flag("ask", "Things are unusual: ask the GM to rate it first", { folded: true });
  return { cost: [cost], fields: [...fields, ask] };
}
