import type { CharacterId } from "@/lib/engine/seats";
import type { CastMember } from "@/lib/engine/ruleset";
import type { Changes } from ".";
import { byAttribute } from "../cards";
import type { StoryEvent } from "../events/story";
import { characterAt, playerAt, playing, present } from "../lookup";
import type { CurseState } from "../state";
import { discard } from "./cards";

function member(state: CurseState, character: CharacterId): CastMember {
  return present(state.cast.find(({ id }) => id === character));
}

export const storyChanges: Changes<StoryEvent> = {
  "seat-added"({ seat, role }, state) {
    if (role === "gm") {
      state.gm = seat;
      return;
    }
    state.players.push({
      seat,
      retired: false,
      quiet: false,
      character: null,
      lives: 0,
      memory: 0,
      wick: 0,
      choice: null,
      jokers: [],
      meditated: false,
      lastOrders: null,
    });
  },
  "seat-retired"({ seat }, state) {
    Object.assign(playerAt(state, seat), { retired: true, lastOrders: null });
    state.requests = state.requests.filter((request) => request.seat !== seat);
    state.narrations = state.narrations.filter((narration) => narration.seat !== seat);
  },
  "quiet-changed"({ seat, quiet }, state) {
    playerAt(state, seat).quiet = quiet;
  },
  "request-made"({ request }, state) {
    state.serial++;
    state.requests.push(request);
  },
  "request-closed"({ request }, state) {
    state.requests = state.requests.filter(({ id }) => id !== request.id);
  },
  "answer-proposed"({ seat, question, passage }, state) {
    state.serial++;
    const others = state.questions[question].proposals.filter((one) => one.seat !== seat);
    state.questions[question].proposals = [...others, { seat, passage }];
  },
  "question-settled"({ question, passage }, state) {
    state.serial++;
    state.questions[question].answer = passage;
  },
  "play-started"(_, state) {
    state.phase = "play";
    for (const question of Object.values(state.questions)) question.proposals = [];
  },
  "character-made"({ seat, character, build, wasNpc }, state) {
    state.serial++;
    if (wasNpc) member(state, character).seat = seat;
    else state.cast.push({ id: character, seat, fate: "present" });
    const player = playerAt(state, seat);
    player.lives++;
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
  "character-rebuilt"({ seat, build }, state) {
    Object.assign(characterAt(state, seat), build);
  },
  "character-edited"() {},
  "character-corrected"({ seat, scopes, inBetween }, state) {
    Object.assign(characterAt(state, seat), { scopes, inBetween });
  },
  "scope-defined"({ seat, scope }, state) {
    characterAt(state, seat).scopes.push(scope);
  },
  "consent-given"({ seat, id }, state) {
    state.serial++;
    characterAt(state, seat).consent = id;
  },
  "consent-ended"({ seat }, state) {
    characterAt(state, seat).consent = null;
  },
  "character-left"({ seat, character, fate }, state) {
    discard(state, characterAt(state, seat).bank);
    playerAt(state, seat).character = null;
    member(state, character).fate = fate;
  },
  "fate-told"({ character }, state) {
    member(state, character).fate = "fallen";
  },
  "npc-added"({ character }, state) {
    state.serial++;
    state.cast.push({ id: character, seat: null, fate: "present" });
  },
  "npc-died"({ character }, state) {
    member(state, character).fate = "fallen";
  },
  "narration-asked"({ narration }, state) {
    state.serial++;
    state.narrations.push(narration);
  },
  narrated({ narration }, state) {
    state.narrations = state.narrations.filter(({ id }) => id !== narration.id);
  },
  "conversation-opened"(_, state) {
    state.serial++;
  },
  "choice-made"({ seat, choice }, state) {
    playerAt(state, seat).choice = choice;
  },
  "choices-called"() {},
  "session-ended"({ session }, state) {
    state.session = session + 1;
    for (const { character } of playing(state)) discard(state, character.bank.splice(0));
  },
  "story-ended"({ ending }, state) {
    Object.assign(state, { phase: "over", ending, requests: [], narrations: [], notice: null });
  },
};
