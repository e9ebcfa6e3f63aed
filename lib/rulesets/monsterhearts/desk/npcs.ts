import { blankOneOf, line, option, prose } from "@/lib/engine/fields";
import { say } from "@/lib/engine/phrase";
import type { CharacterId } from "@/lib/engine/seats";
import { characterOptions } from "../core/fields";
import { byMc } from "../core/handlers";
import { findNpc, npcsOf, pcsOf } from "../core/lookup";
import { offer, putOff } from "../core/offers";
import { passageKey, READ_BY_ALL, READ_BY_MC } from "../core/passages";
import type { RequestPrompts } from "../core/prompts";
import { noSuchCharacter, refuse } from "../core/refusals";
import { sceneAskedIn } from "../core/requests";
import type { Gang, Npc, State } from "../core/state";
import { die } from "../harm/death";
import { cancelPendingFor } from "../rolling/voiding";
import { DEADLY_HARM } from "../rulebook/numbers";
import { askBackstory, closeEmptyBackstoryTurns, welcome } from "../setup/backstory";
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
  welcome(context, id);
  return id;
}

/** A gang was bought with an advance, so it is no slip of the MC's. */
function removable(state: State): Npc[] {
  return npcsOf(state).filter(({ gang }) => !gang);
}

export const npcHandlers = {
  "add-npc": byMc((context, move) =>
    hasRoomForNpc(context.state) ? void addNpc(context, move) : ROSTER_FULL,
  ),
  "kill-npc": byMc((context, move) => {
    const npc = findNpc(context.state, move.npc);
    return npc ? void die(context, npc) : noSuchCharacter("an NPC", RULE);
  }),
  "remove-npc": byMc((context, { npc }) => {
    if (!removable(context.state).some(({ id }) => id === npc)) {
      return noSuchCharacter("an NPC, other than a gang,", "table.corrections");
    }
    cancelPendingFor(context, npc);
    const tied = pcsOf(context.state)
      .filter(({ dealt }) => dealt?.some(({ other }) => other === npc))
      .map(({ id }) => id);
    context.record({ type: "npc-removed", character: npc });
    closeEmptyBackstoryTurns(context);
    for (const pc of pcsOf(context.state)) if (tied.includes(pc.id)) askBackstory(context, pc);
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

const DYING = { warning: ["This is for good, and their Strings go too."], narration: "Tell it." };

function killOffers(state: State): DeskOffer[] {
  const npcs = npcsOf(state);
  if (!npcs[0] || state.phase !== "play") return [];
  const options = npcs.map(({ id, harm }) => option(id, [{ character: id }], `${harm} harm`));
  const example = { type: "kill-npc", npc: npcs[0].id } as const;
  const fields = [blankOneOf("npc", "Who?", options)];
  return [offer("desk:npcs", "An NPC dies", "harm.death", example, fields, DYING)];
}

function removeOffers(state: State): DeskOffer[] {
  const npcs = removable(state);
  if (!npcs[0]) return [];
  const example = { type: "remove-npc", npc: npcs[0].id } as const;
  const fields = [blankOneOf("npc", "Who?", characterOptions(npcs))];
  const warning = [
    "For one added by mistake. They leave the cast and the book's list, with their Strings and no death. Posts stay.",
  ];
  return [offer("desk:npcs", "Remove an NPC", "table.corrections", example, fields, { warning })];
}

export function npcOffers(state: State): DeskOffer[] {
  return [...(hasRoomForNpc(state) ? [ADD_NPC] : []), ...killOffers(state), ...removeOffers(state)];
}

export const npcDeathPrompts: RequestPrompts<"npc-death", DeskOffer> = {
  "npc-death": {
    turn: ({ id, character }) => ({
      task: say`decide whether ${{ character }} dies`,
      help: [`They are at ${DEADLY_HARM} harm. An NPC dies only if you say so.`],
      rule: "harm.death",
      default: { type: "put-off", turn: id },
    }),
    offers(request, state) {
      const { id, character } = request;
      const scene = sceneAskedIn(state, request);
      const example = { type: "kill-npc", npc: character, ...(scene && { scene }) } as const;
      const action = say`${{ character }} dies`;
      return [
        putOff(id, "They live, for now", "harm.death"),
        offer(id, action, "harm.death", example, [], { ...DYING, turnId: id }),
      ];
    },
  },
};
