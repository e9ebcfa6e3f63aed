import type { CharacterId } from "@/lib/engine/seats";
import { findCharacter, isPc, required } from "../core/lookup";
import { findRequest } from "../core/requests";
import { DEADLY_HARM } from "../rulebook/numbers";
import type { SheetContext } from "./events";

/** Deals harm, or heals it if negative. At 4 a player must choose; the MC decides for an NPC. */
export function changeHarm(context: SheetContext, id: CharacterId, change: number): void {
  const { state } = context;
  const character = required(findCharacter(state, id));
  const total = Math.max(0, Math.min(DEADLY_HARM, character.harm + change));
  if (total === character.harm) return;
  context.record({ type: "harm-changed", character: id, amount: total - character.harm, total });
  if (!isPc(character)) return;
  if (total === DEADLY_HARM) context.request(character.seat, { kind: "death", character: id });
  else context.close(findRequest(state, "death", id));
}
