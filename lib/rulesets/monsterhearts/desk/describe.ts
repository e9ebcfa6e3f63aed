import { quoted, sentence } from "@/lib/engine/labels";
import { say, type Phrase } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { beat, mechanic, notesEntry, type MhEntry } from "../core/entries";
import { passageKey, TOWN_PICTURE } from "../core/passages";
import { advantageText } from "../core/wording";
import { EDGES, HARD_MOVES, TWISTS } from "../rulebook/mc-lists";
import type { DeskEvent } from "./events";

function menaceEntry(says: Phrase, passage?: string): MhEntry[] {
  return mechanic(says, "mc.menace", { audience: "gm", passage });
}

export const deskDescribers: Describers<DeskEvent> = {
  "npc-added": ({ npc: { id }, hasNotes }) => [
    ...mechanic(say`${{ character: id }} joins the cast.`, "npc.roster", { arrives: id }),
    ...(hasNotes ? notesEntry(id) : []),
  ],
  "npc-removed": ({ character }) =>
    mechanic(say`The MC takes ${{ character }} out of the cast.`, "table.corrections"),
  "npc-acted": ({ character, target, edges, net }) => {
    const how = net === 0 ? "" : `, ${advantageText(net)}`;
    const why = edges.map((edge) => ` ${EDGES[edge].label}.`).join("");
    return mechanic(
      say`${{ character }} acts against ${{ character: target }}${how}.${why}`,
      "npc.advantage",
    );
  },
  "twist-added": ({ character, twist }) =>
    beat(say`${{ character }} ${TWISTS[twist]}.`, "npc.advantage", { character }),
  "hard-move-made": ({ character, move, seat }) => [
    ...mechanic(
      say`Your move, which the players don't see: ${HARD_MOVES[move]}.`,
      "mc.hard-moves",
      {
        audience: "gm",
      },
    ),
    ...mechanic(say`What does ${{ character }} do?`, "mc.hard-moves", {
      narrates: character,
      spotlight: [seat],
      closes: true,
    }),
  ],
  "menace-set": ({ id, name, hasStakes }) =>
    menaceEntry(
      say`On your desk: the Menace ${quoted(name)}.`,
      hasStakes ? passageKey("stakes", id) : undefined,
    ),
  "threat-set": ({ threat }) => menaceEntry(say`On your desk: the Threat ${quoted(threat.name)}.`),
  "menace-dropped": ({ name }) => menaceEntry(say`${quoted(name)} is off your desk.`),
  "town-edited": ({ added, hasPicture }) =>
    mechanic(
      added ? say`New in town: ${sentence(added)}` : ["The town is redrawn."],
      "mc.community",
      {
        passage: hasPicture ? TOWN_PICTURE : undefined,
      },
    ),
  "desk-filled": ({ character }) =>
    mechanic(
      character ? say`${{ character }} has a desk in class.` : ["A desk in class is empty."],
      "mc.community",
    ),
};
