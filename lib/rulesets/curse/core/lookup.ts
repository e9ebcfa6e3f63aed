import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Challenge } from "./challenge-state";
import type { Involved, Removal, RemovalStep } from "./removal-state";
import type { Character, CurseState, Pile, Player, Playing, Who } from "./state";

/**
 * Asserts that a value is there. Use it for what a valid state always has: a missing value is a
 * bug, not a reason to refuse a move.
 */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error("The game's state is inconsistent.");
  return value;
}

export function playerAt(state: CurseState, seat: SeatId): Player {
  return present(state.players.find((player) => player.seat === seat));
}

export function characterAt(state: CurseState, seat: SeatId): Character {
  return present(playerAt(state, seat).character);
}

export function whoAt(state: CurseState, seat: SeatId): Who {
  return { seat, character: characterAt(state, seat).id };
}

/** The players who have not left the game. */
export function seated(state: CurseState): Player[] {
  return state.players.filter((player) => !player.retired);
}

export function findSeated(state: CurseState, seat: SeatId | null): Player | undefined {
  return state.players.find((player) => player.seat === seat && !player.retired);
}

/** The quiet or empty seats that have yet to make the essential choice. */
export function absentUndecided(state: CurseState): SeatId[] {
  return seated(state)
    .filter(({ quiet, choice }) => quiet && !choice)
    .map(({ seat }) => seat);
}

export function isPlaying(player: Player): player is Playing {
  return player.character !== null;
}

/** Everyone with a character in play, retired seats included. */
export function playing(state: CurseState): Playing[] {
  return state.players.filter(isPlaying);
}

export function findPlayerOf(state: CurseState, character: CharacterId): Playing | undefined {
  return playing(state).find((player) => player.character.id === character);
}

export function livingNpcs(state: CurseState): CharacterId[] {
  return state.cast
    .filter((one) => one.seat === null && one.fate === "present")
    .map(({ id }) => id);
}

/** The place among the fallen (`Member.nth`) of the next character to die or leave. */
export function nextToFall({ cast }: CurseState): number {
  return cast.filter(({ fate }) => fate !== "present").length + 1;
}

export function pileSize(pile: Pile): number {
  return pile.faceDown.length + (pile.active ? 1 : 0);
}

export function challengeById(state: CurseState, id: string): Challenge {
  return present(state.challenges.find((challenge) => challenge.id === id));
}

export function findChallenge(state: CurseState, seat: SeatId): Challenge | undefined {
  return state.challenges.find((challenge) => challenge.seat === seat);
}

export function findInvolved(state: CurseState, seat: SeatId): Involved | undefined {
  return state.removal?.involved.find((involved) => involved.seat === seat);
}

/** The id of the Challenge, of either kind, that a seat's character is in. */
export function challengeIdOf(state: CurseState, seat: SeatId): string | null {
  if (state.removal && findInvolved(state, seat)) return state.removal.id;
  return findChallenge(state, seat)?.id ?? null;
}

export type RemovalAt<Name extends RemovalStep["name"]> = Removal<
  Extract<RemovalStep, { name: Name }>
>;

/** The open Removal Challenge, if it is at this step. */
export function removalAt<Name extends RemovalStep["name"]>(
  state: CurseState,
  name: Name,
): RemovalAt<Name> | null {
  return state.removal?.step.name === name ? (state.removal as RemovalAt<Name>) : null;
}

export function turnIdOf({ id, round }: Challenge): string {
  return `${id}:${round}`;
}
