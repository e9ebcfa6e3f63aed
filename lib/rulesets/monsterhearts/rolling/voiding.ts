import { say } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { byMc } from "../core/handlers";
import { involves } from "../core/lookup";
import { offer } from "../core/offers";
import { STALE } from "../core/refusals";
import { concerns } from "../core/requests";
import type { State } from "../core/state";
import { blowsFrom } from "./bystanders";
import type { RollingContext } from "./events";
import type { RollingHandlers, RollingOffer } from "./moves";
import { voidRoll } from "./resolving";
import { stopWaitingFor } from "./stepping-in";

/**
 * Voids the rolls and closes the requests that involve a character who is leaving. Narration stays
 * open.
 */
export function cancelPendingFor(context: RollingContext, id: CharacterId): void {
  // First, or voiding an Intervene against them would land the blow that waits for it.
  for (const request of blowsFrom(context.state, id)) context.close(request);
  // Voiding one roll can set another going again, so each is looked up afresh.
  for (let roll; (roll = context.state.rolls.find((it) => involves(it, id)));)
    voidRoll(context, roll);
  stopWaitingFor(context, id);
  for (const request of context.state.requests) {
    if (concerns(request, id) && request.kind !== "narrate") context.close(request);
  }
}

export const voidingHandlers = {
  "void-roll": byMc((context, move) => {
    const roll = context.state.rolls.find(({ id }) => id === move.roll);
    return roll ? void voidRoll(context, roll) : STALE;
  }),
} satisfies RollingHandlers;

export function voidOffers({ rolls }: State): RollingOffer[] {
  return rolls.map(({ id, character, move }) =>
    offer(`roll:${id}`, say`Void ${{ character }}’s ${move.name}`, "scene.bounds", {
      type: "void-roll",
      roll: id,
    }),
  );
}
