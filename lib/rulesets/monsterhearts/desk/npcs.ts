import { blankOneOf, line, option, prose } from "@/lib/engine/fields";
import type { CharacterId } from "@/lib/engine/seats";
import { byMc } from "../core/handlers";
import { findNpc, npcsOf } from "../core/lookup";
import { offer } from "../core/offers";
import { passageKey, READ_BY_ALL, READ_BY_MC } from "../core/passages";
import { noSuchCharacter, refuse } from "../core/refusals";
import type { Gang, State } from "../core/state";
import { die } from "../harm/death";
import type { DeskContext } from "./events";
import type { DeskHandlers, DeskOffer } from "./moves";

const RULE = "npc.roster";
const MAX_NPCS = 40;
export const ROSTER_FULL = refuse("roster-full", `A game can have ${MAX_NPCS} living NPCs.`, RULE);

export function hasRoomForNpc(state: State): boolean {
  return npcsOf(state).length < MAX_NPCS;
}

export function addNpc(
  context: DeskContext,
  {
    name,
    look = "",
    notes = "",
    gang,
  }: { name: string; look?: string; notes?: string; gang?: Gang },
): CharacterId {
  const id = context.nextId("character");
  context.writings.push({ kind: "character", character: id, name, history: look });
  context.record({
    type: "npc-added",
    npc: { id, seat: null, harm: 0, conditions: [], edge: 0, gang },
    hasNotes: context.write(passageKey("notes", id), notes),
  });
  return id;
}

export const npcHandlers = {
  "add-npc": byMc((context, move) =>
    hasRoomForNpc(context.state) ? void addNpc(context, move) : ROSTER_FULL,
  ),
  "kill-npc": byMc((context, move) => {
    const npc = findNpc(context.state, move.npc);
    return npc ? void die(context, npc) : noSuchCharacter("an NPC", RULE);
  }),
} satisfies DeskHandlers;

const ADD_NPC: DeskOffer = offer(
  "desk:npcs",
  "Add an NPC",
  RULE,
  { type: "add-npc", name: "Dr Amory" },
  [
    line("name", "Name"),
    prose("look", "Description", { optional: true, ...READ_BY_ALL }),
    prose("notes", "Private notes", {
      optional: true,
      placeholder: "What do they want?",
      ...READ_BY_MC,
    }),
  ],
);

export function npcOffers(state: State): DeskOffer[] {
  const npcs = npcsOf(state);
  const offers = npcs.length < MAX_NPCS ? [ADD_NPC] : [];
  if (!npcs[0] || state.phase !== "play") return offers;
  const options = npcs.map(({ id, harm }) => option(id, [{ character: id }], `${harm} harm`));
  const example = { type: "kill-npc", npc: npcs[0].id } as const;
  const fields = [blankOneOf("npc", "Who?", options)];
  const more = { warning: ["This is for good, and their Strings go too."], narration: "Tell it." };
  return [...offers, offer("desk:npcs", "An NPC dies", "harm.death", example, fields, more)];
}
