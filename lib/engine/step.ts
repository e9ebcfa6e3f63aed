import type { Writing } from "./entry";
import type { Random } from "./random";
import type { Refusal, Ruleset } from "./ruleset";
import type { Actor } from "./seats";
import type { TableMove } from "./table-moves";

/**
 * More forced steps and orders than one move could really set off. It only stops a ruleset that
 * loops.
 */
const MAX_AUTO_MOVES = 500;

/** One accepted move: the one that was sent, or one that it set off. */
export interface Play<Move = { type: string }, Event = { type: string }> {
  actor: Actor;
  move: Move | TableMove;
  events: Event[];
  writings: Writing[];
}

export type Stepped<State, Move, Event> =
  { ok: true; state: State; plays: Play<Move, Event>[] } | { ok: false; refusal: Refusal };

/** Plays a move, then every forced step and standing order that follows from it. */
export function step<State, Move extends { type: string }, Event extends { type: string }>(
  ruleset: Ruleset<State, Move, Event>,
  start: State,
  actor: Actor,
  move: Move | TableMove,
  random: Random,
): Stepped<State, Move, Event> {
  let state = start;
  const plays: Play<Move, Event>[] = [];

  function attempt(actor: Actor, move: Move | TableMove): Refusal | null {
    const decision = ruleset.decide(state, actor, move, random);
    if (!decision.ok) return decision.refusal;
    for (const event of decision.events) state = ruleset.evolve(state, event);
    plays.push({ actor, move, events: decision.events, writings: decision.writings ?? [] });
    return null;
  }

  const refusal = attempt(actor, move);
  if (refusal) return { ok: false, refusal };

  for (let next = ruleset.auto(state); next; next = ruleset.auto(state)) {
    if (plays.length > MAX_AUTO_MOVES) {
      throw new Error(`Automatic moves did not end; the last was "${next.move.type}".`);
    }
    // A refused standing order is cancelled. The move that set it off still succeeds.
    let failure = attempt(next.actor, next.move);
    if (failure && next.stop) failure = attempt(next.actor, next.stop(failure));
    if (failure) {
      throw new Error(`The automatic move "${next.move.type}" was refused (${failure.code}).`);
    }
  }
  return { ok: true, state, plays };
}
