import type { Refusal } from "@/lib/engine/ruleset";
import { flag, line } from "../fields";
import { findInvolved, present } from "../lookup";
import { MAX_SCOPES } from "../moves";
import type { Involved } from "../removal/state";
import type { Character, CurseState, Playing } from "../state";
import { byCharacter, refuse } from "../table";
import type { CurseOffer, Rules } from "../table";

export const OPENER = "Opener";

function isOpener(scope: string): boolean {
  return scope.toLowerCase() === OPENER.toLowerCase();
}

/** An Opener has that Scope first and once, whether or not the player listed it. */
export function withOpener(scopes: string[], opener: boolean): string[] {
  return opener ? [OPENER, ...scopes.filter((scope) => !isOpener(scope))] : scopes;
}

export function whyNotScopes(scopes: string[], opener: boolean): Refusal | null {
  if (!opener && scopes.some(isOpener)) {
    const says = `Only a character made as an Opener has the Scope “${OPENER}”.`;
    return refuse("not-an-opener", says, "character.opener");
  }
  if (scopes.length === 0 || scopes.length > MAX_SCOPES) {
    const says = `A character has 1 to ${MAX_SCOPES} Scopes, counting “${OPENER}”.`;
    return refuse("scope-count", says, "character.scopes");
  }
  if (new Set(scopes.map((scope) => scope.toLowerCase())).size < scopes.length) {
    return refuse("same-scope", "Each Scope must be different.", "character.scopes");
  }
  return null;
}

export function canDefineScope({ scopes }: Character): boolean {
  return scopes.length < MAX_SCOPES;
}

/** The player's part in a Removal Challenge whose cards are still to be drawn. */
function stillToDraw(state: CurseState, { seat }: Playing): Involved | undefined {
  return state.removal?.step.name === "draw" ? undefined : findInvolved(state, seat);
}

export const scopeRules = {
  "define-scope": byCharacter((table, { scope, claim }, player) => {
    const { seat, character } = player;
    const refusal = whyNotScopes([...character.scopes, scope], character.opener);
    if (refusal) return refusal;
    const who = { seat, character: character.id };
    table.record({ type: "scope-defined", ...who, scope });
    table.record({ type: "memory-changed", seat, amount: 1, cause: "scope" });
    const involved = stillToDraw(table.state, player);
    if (!claim) return;
    if (!involved) {
      return refuse(
        "too-late",
        "A Scope adds a draw only in a Removal Challenge of yours, before the cards are drawn.",
        "removal.draw",
      );
    }
    table.record({ type: "scopes-claimed", ...who, scopes: [...involved.scopes, scope] });
  }),
} satisfies Rules;

export function scopeOffers(state: CurseState, player: Playing): CurseOffer[] {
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
        line("scope", "The new Scope", "Grew up on a farm"),
        ...(claim ? [flag("claim", "It applies to this Removal Challenge")] : []),
      ],
      narration: "Show where this comes from in your character's past.",
      example: { type: "define-scope", scope, claim },
    },
  ];
}
