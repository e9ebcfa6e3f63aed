import { oneOf } from "@/lib/engine/fields";
import { characterOptions, NOBODY } from "../core/fields";
import { byPc } from "../core/handlers";
import { findCharacter, isDying, othersThan } from "../core/lookup";
import { offer } from "../core/offers";
import { noSuchCharacter, refuse } from "../core/refusals";
import type { Pc, State } from "../core/state";
import { changeHarm } from "../sheet/harm";
import type { HarmHandlers, HarmOffer } from "./moves";

const RULE = "harm.heal";

function canRest(pc: Pc): boolean {
  return pc.harm > 0 && !pc.hasRested && !isDying(pc);
}

export const restingHandlers = {
  rest: byPc((context, { tendedBy }, pc) => {
    if (!canRest(pc)) {
      const says = "You can rest once a session, when you are hurt but not at death's door.";
      return refuse("no-rest", says, RULE);
    }
    if (tendedBy !== null && (tendedBy === pc.id || !findCharacter(context.state, tendedBy))) {
      return noSuchCharacter("somebody else", RULE);
    }
    context.record({ type: "rested", character: pc.id, tendedBy });
    changeHarm(context, pc.id, tendedBy === null ? -1 : -2);
  }),
} satisfies HarmHandlers;

export function restOffers(state: State, pc: Pc): HarmOffer[] {
  if (!canRest(pc)) return [];
  const carers = [NOBODY, ...characterOptions(othersThan(state, pc.id))];
  const hint = ["Resting heals 1 harm, and 2 with close care. Once a session."];
  const fields = [oneOf("tendedBy", "Who tends your wounds?", carers, { hint })];
  const narration = "Show the quiet hour.";
  return [
    offer("sheet:harm", "Rest", RULE, { type: "rest", tendedBy: null }, fields, { narration }),
  ];
}
