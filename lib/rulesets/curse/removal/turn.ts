import type { Field } from "@/lib/engine/offer";
import type { Refusal } from "@/lib/engine/ruleset";
import type { SeatId } from "@/lib/engine/seats";
import { attributeOf, without } from "../cards";
import type { Card } from "../cards";
import { allAmong, anyOf, option } from "../fields";
import { characterAt, findInvolved, present, removalAt, whoAt } from "../lookup";
import type { RemovalAt } from "../lookup";
import type { CurseState } from "../state";
import { refuse, stale } from "../table";
import type { CurseOffer, CurseTurn, Rule, Table, Verdict } from "../table";
import type { Condition, RemovalStep, Resolution, SettledContest } from "./state";

/** One open decision of a Removal Challenge. Its answers are worked out only for its own seat. */
export interface Ask {
  turn: Omit<CurseTurn, "audience" | "blocking" | "thread"> & { blocking?: boolean };
  offers(): Omit<CurseOffer, "subject">[];
}

/** A rule for a move that answers the actor's open turn, whose id `turnOf` gives, at one step. */
export function atStep<Name extends RemovalStep["name"], Move extends { turn: string }>(
  name: Name,
  turnOf: (removal: RemovalAt<Name>, seat: SeatId, state: CurseState) => string | null,
  rule: (table: Table, move: Move, removal: RemovalAt<Name>) => Verdict,
): Rule<Move> {
  return (table, move) => {
    const removal = removalAt(table.state, name);
    if (!removal || turnOf(removal, table.actor.seat, table.state) !== move.turn) return stale();
    table.thread = removal.id;
    return rule(table, move, removal);
  };
}

export function contestOf({ suits }: Resolution, card: Card): SettledContest {
  return present(suits.find(({ attribute }) => attribute === attributeOf(card)));
}

export function conditionOf(resolution: Resolution, card: Card): Condition {
  return contestOf(resolution, card).condition;
}

/** The items whose conditions are most wanted come first; otherwise their order is kept. */
export function byPreference<Item>(
  items: readonly Item[],
  prefer: readonly Condition[],
  condition: (item: Item) => Condition,
): Item[] {
  return items.toSorted(
    (one, other) => prefer.indexOf(condition(one)) - prefer.indexOf(condition(other)),
  );
}

export function scopesField(state: CurseState, seat: SeatId): Field[] {
  const options = characterAt(state, seat).scopes.map((scope) => option(scope, scope));
  return anyOf("scopes", "Scopes that apply", options, {
    hint: ["Each draws you one more card to choose from."],
  });
}

export function claimScopes(table: Table, seat: SeatId, scopes: string[]): Refusal | null {
  if (!allAmong(characterAt(table.state, seat).scopes, scopes)) {
    return refuse(
      "no-such-scope",
      "You can claim only your own Scopes, once each.",
      "removal.draw",
    );
  }
  const claimed = present(findInvolved(table.state, seat)).scopes;
  if (scopes.length !== claimed.length || without(scopes, claimed).length > 0) {
    table.record({ type: "scopes-claimed", ...whoAt(table.state, seat), scopes });
  }
  return null;
}
