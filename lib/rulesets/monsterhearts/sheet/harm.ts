import type { CharacterId } from "@/lib/engine/seats";
import { findCharacter, isPc, required, seatFor } from "../core/lookup";
import { findRequest } from "../core/requests";
import { DEADLY_HARM } from "../rulebook/numbers";
import type { SheetContext } from "./events";

/** Deals harm, or heals it if negative. At 4 the player, or for an NPC the MC, is asked about death. */
export function changeHarm(context: SheetContext, id: CharacterId, change: number): void {
  const { state } = context;
  const character = required(findCharacter(state, id));
  const total = Math.max(0, Math.min(DEADLY_HARM, character.harm + change));
  if (total === character.harm) return;
  context.record({ type: "harm-changed", character: id, amount: total - character.harm, total });
  const kind = isPc(character) ? "death" : "npc-death";
  if (total === DEADLY_HARM) context.request(seatFor(state, id), { kind, character: id });
  else context.close(findRequest(state, kind, id));
}
