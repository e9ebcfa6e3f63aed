import type { CastMember } from "@/lib/engine/ruleset";
import type { CharacterId } from "@/lib/engine/seats";
import { byAttribute } from "../core/cards";
import type { Evolvers } from "../core/chapter";
import type { Draft } from "../core/draft";
import { discard } from "../core/edits";
import { present } from "../core/lookup";
import type { CharacterEvent } from "./events";

function member(draft: Draft, character: CharacterId): CastMember {
  return present(draft.edit("cast").find(({ id }) => id === character));
}

export const evolvers: Evolvers<CharacterEvent> = {
  "character-made"({ seat, character, build, wasNpc }, draft) {
    draft.state.serial++;
    if (wasNpc) member(draft, character).seat = seat;
    else draft.edit("cast").push({ id: character, seat, fate: "present" });
    const player = draft.player(seat);
    player.lives++;
    delete player.farewell;
    player.character = {
      id: character,
      ...build,
      piles: byAttribute(() => ({ active: null, faceDown: [] })),
      bank: [],
      caps: [],
      inBetween: false,
      consent: null,
    };
  },
  "character-rebuilt"({ seat, build }, draft) {
    Object.assign(draft.character(seat), build);
  },
  "character-edited"() {},
  "consent-given"({ seat, id }, draft) {
    draft.state.serial++;
    draft.character(seat).consent = id;
  },
  "consent-ended"({ seat }, draft) {
    draft.character(seat).consent = null;
  },
  "character-left"({ seat, character, fate, nth }, draft) {
    discard(draft, draft.character(seat).bank);
    draft.player(seat).character = null;
    Object.assign(member(draft, character), { fate }, nth && { nth });
  },
  "farewell-begun"({ seat, farewell }, draft) {
    draft.player(seat).farewell = farewell;
  },
  "last-words-said"({ seat }, draft) {
    const player = draft.player(seat);
    player.farewell = { ...present(player.farewell), hasSpoken: true };
  },
  "farewell-ended"({ seat }, draft) {
    delete draft.player(seat).farewell;
  },
  "fate-told"({ character }, draft) {
    member(draft, character).fate = "fallen";
  },
  "npc-added"({ character }, draft) {
    draft.state.serial++;
    draft.edit("cast").push({ id: character, seat: null, fate: "present" });
  },
  "npc-died"({ character, nth }, draft) {
    Object.assign(member(draft, character), { fate: "fallen" }, nth && { nth });
  },
};
