import { anyOf, option } from "@/lib/engine/fields";
import type { Field } from "@/lib/engine/offer";
import type { SeatId } from "@/lib/engine/seats";
import { without } from "../core/cards";
import { allAmong } from "../core/fields";
import { characterAt, findInvolved, present, whoAt } from "../core/lookup";
import { refuse } from "../core/refusals";
import type { CurseRefusal } from "../core/refusals";
import type { CurseState } from "../core/state";
import type { RemovalContext } from "./events";

export function scopesField(state: CurseState, seat: SeatId): Field[] {
  const options = characterAt(state, seat).scopes.map((scope) => option(scope, scope));
  return anyOf("scopes", "Scopes that apply", options, {
    hint: ["Each draws you one more card to choose from."],
  });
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
  const claimed = present(findInvolved(context.state, seat)).scopes;
  if (scopes.length !== claimed.length || without(scopes, claimed).length > 0) {
    context.record({ type: "scopes-claimed", ...whoAt(context.state, seat), scopes });
  }
  return null;
}
