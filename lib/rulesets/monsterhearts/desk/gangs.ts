import { oneOf, option } from "@/lib/engine/fields";
import { characterOptions } from "../core/fields";
import { byMc } from "../core/handlers";
import { findNpc, findPc, npcsOf, sceneOf } from "../core/lookup";
import { offer } from "../core/offers";
import { noSuchCharacter } from "../core/refusals";
import type { State } from "../core/state";
import type { DeskHandlers, DeskOffer } from "./moves";

const RULE = "gang.help";

export const gangHandlers = {
  "stir-gang": byMc((context, { gang, does }) => {
    const member = findNpc(context.state, gang)?.gang?.of;
    if (!member) return noSuchCharacter("a gang", RULE);
    const pc = findPc(context.state, member);
    if (pc) context.enterSceneOf(pc);
    const scene = pc ? sceneOf(context.state, pc.seat, context.scene) : context.scene;
    const helping = does === "help" ? { scene } : null;
    context.record({ type: "gang-stirred", character: gang, helping });
  }),
} satisfies DeskHandlers;

const DOES = oneOf("does", "What happens?", [
  option("set-off", "Its trigger sets it off", "It stops helping."),
  option("help", "It helps for this scene"),
]);

export function gangOffers(state: State): DeskOffer[] {
  const gangs = npcsOf(state).filter(({ gang }) => gang);
  if (!gangs[0]) return [];
  const example = { type: "stir-gang", gang: gangs[0].id, does: "set-off" } as const;
  const fields = [oneOf("gang", "Which?", characterOptions(gangs)), DOES];
  return [
    offer("desk:npcs", "Stir a gang", RULE, example, fields, { narration: "What do they do?" }),
  ];
}
