import type { Pc } from "../core/state";
import { cancelPendingFor } from "../rolling/voiding";
import type { AdvancesContext } from "./events";

/** The character stays in the story as an NPC, with their Strings, Conditions and harm. */
export function retireCharacter(context: AdvancesContext, pc: Pc): void {
  cancelPendingFor(context, pc.id);
  context.record({ type: "character-retired", character: pc.id });
}
