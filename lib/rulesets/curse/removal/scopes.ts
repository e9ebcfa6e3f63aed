import { anyOf, option } from "@/lib/engine/fields";
import { quoted } from "@/lib/engine/labels";
import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import { without } from "../core/cards";
import { allAmong } from "../core/fields";
import { characterAt, findInvolved, present, removalAt, whoAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import { stays, type Condition, type Removal } from "../core/removal-state";
import { OPENER } from "../core/scopes";
import type { CurseState } from "../core/state";
import { chance, percent } from "./chances";
import type { RemovalContext } from "./events";
import { CARDS_EACH, startingAces } from "./resolution";

/** A player's Scopes, less those that the GM has struck in this Challenge. */
export function claimable(state: CurseState, seat: SeatId): string[] {
  return without(characterAt(state, seat).scopes, present(findInvolved(state, seat)).struck);
}

/**
 * A player's chance of leaving with no Scope and with one, before the deck is built. It supposes that
 * everyone adds Stay cards, and that nobody spends.
 */
export function likelyRisk({ involved }: Removal): { none: number; one: number } {
  const aces = startingAces(involved.length).length;
  const deck = [
    ...Array<Condition>(aces / 2).fill("fail-leave"),
    ...Array<Condition>(aces / 2 + involved.length * CARDS_EACH).fill("fail-stay"),
  ];
  return { none: 1 - chance(deck, 1, stays), one: 1 - chance(deck, 2, stays) };
}

export function scopesField(state: CurseState, seat: SeatId): Field[] {
  const options = claimable(state, seat).map((scope) => option(scope, scope));
  const undeclared = removalAt(state, "suits");
  const risk = undeclared && likelyRisk(undeclared);
  const worth = risk
    ? ` One cuts your risk of leaving from about ${percent(risk.none)} to about ${percent(risk.one)}.`
    : "";
  return anyOf("scopes", "Scopes that apply", options, {
    hint: [`Each draws you one more card to choose from.${worth}`],
  });
}

/**
 * The Scopes that a declaration starts with: just one, since a claim of several waits for the GM.
 * "Opener" seldom helps, so it is picked only if there is no other.
 */
export function suggestedScopes(state: CurseState, seat: SeatId): string[] {
  const { scopes, struck } = present(findInvolved(state, seat));
  if (scopes.length + struck.length > 0) return scopes;
  return [claimable(state, seat).find((scope) => scope !== OPENER) ?? OPENER];
}

export function claimScopes(
  context: RemovalContext,
  seat: SeatId,
  scopes: string[],
): CurseRefusal | null {
  if (!allAmong(characterAt(context.state, seat).scopes, scopes)) {
    return refuse(
      "no-such-scope",
      "You can claim only your own Scopes, once each.",
      "removal.draw",
    );
  }
  const { scopes: claimed, struck } = present(findInvolved(context.state, seat));
  const refused = scopes.find((scope) => struck.includes(scope));
  if (refused) {
    const says = `The GM has ruled that ${quoted(refused)} doesn't apply. Go on without it.`;
    return refuse("scope-struck", says, "removal.draw");
  }
  if (scopes.length !== claimed.length || without(scopes, claimed).length > 0) {
    context.record({ type: "scopes-claimed", ...whoAt(context.state, seat), scopes });
  }
  return null;
}
