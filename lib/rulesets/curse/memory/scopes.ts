import { flag, line } from "@/lib/engine/fields";
import { byCharacter } from "../core/handlers";
import type { MoveHandlers } from "../core/handlers";
import { findInvolved, present } from "../core/lookup";
import type { CurseOffer } from "../core/offers";
import { refuse } from "../core/refusals";
import type { Involved } from "../core/removal-state";
import { canDefineScope, whyNotScopes } from "../core/scopes";
import type { CurseState, Playing } from "../core/state";
import type { MemoryContext } from "./events";
import type { MemoryMove } from "./moves";

/** The player's entry in the open Removal Challenge, if they are in it and have not drawn yet. */
function stillToDraw(state: CurseState, { seat }: Playing): Involved | undefined {
  return state.removal?.step.name === "draw" ? undefined : findInvolved(state, seat);
}

export const scopeHandlers = {
  "define-scope": byCharacter((context, { scope, claim }, player) => {
    const { seat, character } = player;
    const refusal = whyNotScopes([...character.scopes, scope], character.opener);
    if (refusal) return refusal;
    const who = { seat, character: character.id };
    context.record({ type: "scope-defined", ...who, scope });
    context.record({ type: "memory-changed", seat, amount: 1, cause: "scope" });
    const involved = stillToDraw(context.state, player);
    if (!claim) return;
    if (!involved) {
      return refuse(
        "too-late",
        "A Scope adds a draw only in a Removal Challenge of yours, before the cards are drawn.",
        "removal.draw",
      );
    }
    context.record({ type: "scopes-claimed", ...who, scopes: [...involved.scopes, scope] });
  }),
} satisfies MoveHandlers<MemoryMove, MemoryContext>;

export function scopeOffers(state: CurseState, player: Playing): CurseOffer<MemoryMove>[] {
  if (!canDefineScope(player.character)) return [];
  const taken = player.character.scopes.map((scope) => scope.toLowerCase());
  const samples = ["Scavenger", "Driver", "Cook", "Hunter", "Teacher"];
  const scope = present(samples.find((sample) => !taken.includes(sample.toLowerCase())));
  const claim = stillToDraw(state, player) !== undefined;
  return [
    {
      type: "define-scope",
      subject: "scopes",
      action: ["Define a Scope"],
      cost: ["Earns 1 Memory point"],
      rule: "memory.scope",
      fields: [
        line("scope", "The new Scope", { placeholder: "Grew up on a farm" }),
        ...(claim ? [flag("claim", "It applies to this Removal Challenge")] : []),
      ],
      narration: "Show where this comes from in your character's past.",
      scenes: "any",
      example: { type: "define-scope", scope, claim },
    },
  ];
}
