import { say, type Phrase } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, ATTRIBUTES } from "../core/cards";
import type { Describers } from "../core/chapter";
import { beat, entry, scopeList, silent } from "../core/entries";
import { MOMENTS } from "../core/moments";
import type { Build } from "../core/state";
import type { CharacterEvent } from "./events";

function sheet({ ratings, scopes }: Build): Phrase {
  const attributes = ATTRIBUTES.map((one) => `${ATTRIBUTE_NAME[one]} ${ratings[one]}`);
  return say`${attributes.join(", ")}; ${scopeList(scopes)}`;
}

export const describers: Describers<CharacterEvent> = {
  "character-made": ({ seat, character, build, wasNpc }) =>
    entry(
      wasNpc ? "character.replace" : "character.attributes",
      say`${{ seat }} ${wasNpc ? "takes over" : "plays"} ${{ character }}: ${sheet(build)}.`,
      { character, ...(!wasNpc && { arrives: character }) },
    ),
  "character-rebuilt": ({ character, build }) =>
    entry("character.attributes", say`${{ character }} now has ${sheet(build)}.`),
  "character-edited": silent,
  "consent-given": ({ seat, character }) =>
    entry("character.replace", say`${{ seat }} asks for ${{ character }} to be written out.`),
  "consent-ended": ({ character }) =>
    entry("character.replace", say`${{ character }} stays in the story.`),
  "character-left": ({ character, fate }) =>
    beat(
      "memory.conversation",
      fate === "missing"
        ? say`${{ character }} is missing. Those who remain can only remember.`
        : say`${{ character }} is gone. It falls to those who remain to remember.`,
      { character, ...(fate === "fallen" && { moment: MOMENTS.loss }) },
    ),
  "farewell-begun": silent,
  "last-words-said": ({ seat, character }) =>
    entry("character.replace", say`${{ seat }} lets ${{ character }} go.`, {
      lastWordsOf: character,
    }),
  "farewell-ended": silent,
  "fate-told": ({ character }) =>
    beat("pace.defaults", say`At last it is known what became of ${{ character }}.`, { character }),
  "npc-added": ({ character }) =>
    entry("character.history", say`${{ character }} joins the cast.`, { arrives: character }),
  "npc-died": ({ character }) =>
    beat(
      "memory.conversation",
      say`${{ character }} is dead. It falls to those who remain to remember.`,
      { character, moment: MOMENTS.loss },
    ),
};
