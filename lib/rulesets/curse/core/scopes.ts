import { MAX_SCOPES } from "./limits";
import { refuse } from "./refusals";
import type { CurseRefusal } from "./refusals";
import type { Character } from "./state";

export const OPENER = "Opener";

function isOpener(scope: string): boolean {
  return scope.toLowerCase() === OPENER.toLowerCase();
}

/** Puts "Opener" first among an Opener's Scopes, once, whether or not the player listed it. */
export function withOpener(scopes: string[], opener: boolean): string[] {
  return opener ? [OPENER, ...scopes.filter((scope) => !isOpener(scope))] : scopes;
}

export function whyNotScopes(scopes: string[], opener: boolean): CurseRefusal | null {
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

/** The option value for a Scope, in a list that holds several characters' Scopes. */
export function scopeKey(character: string, scope: string): string {
  return `${character}:${scope}`;
}
