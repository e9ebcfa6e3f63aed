import { blankOneOf, line } from "@/lib/engine/fields";
import { characterOptions } from "../core/fields";
import { byMc } from "../core/handlers";
import { findPc, pcsOf, required } from "../core/lookup";
import { offer } from "../core/offers";
import { noSuchCharacter, refuse } from "../core/refusals";
import { findRequest } from "../core/requests";
import { findSkin, shelfOf, skinOf } from "../core/shelf";
import type { Pc, State } from "../core/state";
import { gainExperience } from "../experience/marking";
import { ADVANCE_COST } from "../rulebook/numbers";
import { askBackstory, closeEmptyBackstoryTurns, takeBackStrings } from "../setup/backstory";
import {
  firstMoves,
  movesFields,
  raisable,
  raiseField,
  startingMoves,
  STAT_TOO_HIGH,
  whyNotMoves,
} from "../setup/making";
import { copySkinIntoGame } from "../setup/shelf";
import type { RemadeBackstory } from "./events";
import type { RunningTheGameHandlers, RunningTheGameOffer } from "./moves";

// The MC's correction of a character's first choices: the Skin, the raised stat and the moves.

const RULE = "table.corrections";

/** A backstory stands unless the Skin is new to the character. Its lines are the origin Skin's. */
function backstoryAs(skin: string, pc: Pc): RemadeBackstory {
  if (skin === pc.origin) return pc.looseLines ? { looseLines: pc.looseLines } : {};
  return { hasBackstory: pc.hasBackstory && skin === pc.skin, dealt: [] };
}

export const remakingHandlers = {
  "correct-skin": byMc((context, move) => {
    const { state } = context;
    const pc = findPc(state, move.character);
    if (!pc) return noSuchCharacter("a player's character", RULE);
    const shelved = findSkin(state, move.skin);
    if (!shelved) return refuse("no-such-skin", "Pick one of this game's Skins.", RULE);
    const { id, skin } = shelved;
    if (!raisable(skin.stats).includes(move.stat)) return STAT_TOO_HIGH;
    const refusal = whyNotMoves(skin, move.moves, skin.picks);
    if (refusal) return refusal;

    // Stats and moves start afresh, so the advances that bought some are paid back. A gang stays.
    const { advances: list } = skinOf(state, pc.origin);
    const refunded = pc.bought.filter((place) => list[place] !== "gang").length;
    const gang = refunded < pc.bought.length ? skin.advances.indexOf("gang") : -1;
    context.enterSceneOf(pc);
    copySkinIntoGame(context, id);
    context.record({ type: "corrected", character: pc.id, reason: move.reason });
    context.record({
      type: "sheet-remade",
      character: pc.id,
      skinName: skin.name,
      changes: {
        skin: id,
        origin: id,
        stats: { ...skin.stats, [move.stat]: skin.stats[move.stat] + 1 },
        moves: startingMoves(shelved, move.moves),
        bought: gang < 0 ? [] : [gang],
        advances: Math.max(0, pc.advances - refunded),
        ...backstoryAs(id, pc),
      },
    });
    if (id !== pc.origin && id !== pc.skin) {
      takeBackStrings(context, pc);
      // An open turn to tie someone in was about the old Skin's lines.
      if (pc.hasBackstory) context.close(findRequest(state, "backstory", pc.id));
      askBackstory(context, required(findPc(context.state, pc.id)));
    }
    closeEmptyBackstoryTurns(context);
    gainExperience(context, pc, refunded * ADVANCE_COST, "the advances that were undone");
  }),
} satisfies RunningTheGameHandlers;

const WHY = line("reason", "Why?", { hint: ["Everyone sees this."] });
const UNDONE = {
  cost: [
    "Stats and moves start afresh, and advances spent on them are paid back. A new Skin reopens the backstory",
  ],
};

export function remakingOffers(state: State): RunningTheGameOffer[] {
  const pcs = pcsOf(state);
  if (!pcs[0]) return [];
  const { id: character } = pcs[0];
  const whose = blankOneOf("character", "Whose sheet?", characterOptions(pcs));
  return shelfOf(state).map(({ id, skin }) =>
    offer(
      `desk:remake:${id}`,
      `Remake as ${skin.name}`,
      RULE,
      {
        type: "correct-skin",
        character,
        skin: id,
        stat: required(raisable(skin.stats)[0]),
        moves: firstMoves(skin, skin.picks),
        reason: "A slip",
      },
      [whose, raiseField(skin.stats), ...movesFields(skin, skin.picks), WHY],
      UNDONE,
    ),
  );
}
