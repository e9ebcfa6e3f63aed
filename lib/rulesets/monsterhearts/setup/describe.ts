import { sentence } from "@/lib/engine/labels";
import { say } from "@/lib/engine/phrase";
import type { Describers } from "../core/chapter";
import { mechanic, notesEntry } from "../core/entries";
import { passageKey } from "../core/passages";
import { fillIn, partiesOf } from "../core/wording";
import type { SetupEvent } from "./events";

export const setupDescribers: Describers<SetupEvent> = {
  "skin-added": ({ shelved: { skin, addedBy } }) =>
    addedBy === null ? [] : mechanic(say`${skin.name} is among this game's Skins.`, "skin.editor"),
  "skin-removed": ({ name }) => mechanic(say`${name} is put away.`, "skin.editor"),
  "character-made": ({ sheet: { id, seat }, skinName }) =>
    mechanic(say`${{ seat }} plays ${{ character: id }}, ${sentence(skinName)}`, "skin.start", {
      arrives: id,
    }),
  "character-edited": ({ character, hasNotes }) => (hasNotes ? notesEntry(character) : []),
  "backstory-settled": ({ character, ties, isWritten }) => [
    ...mechanic(say`${{ character }} has a past.`, "skin.start", {
      passage: isWritten ? passageKey("backstory", character) : undefined,
    }),
    ...ties.flatMap(({ text, other }) => mechanic(fillIn(text, partiesOf(character, [other])))),
  ],
  "tied-in": ({ character, tie }) =>
    mechanic(fillIn(tie.text, partiesOf(character, [tie.other])), "skin.start"),
  "play-began": () => mechanic(["Play begins."], "scene.bounds"),
};
