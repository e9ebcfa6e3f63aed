import { replay } from "@/lib/engine/replay";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Play } from "@/lib/engine/step";
import { frozen, throughJsonb } from "./data";
import { expectSame } from "./failure";
import { send, type GameRecord, type Position, type SentMove } from "./game";

/** Checks that a move's events, once stored and loaded, turn the old state into the new one. */
export function checkReplayOfMove(
  ruleset: Ruleset,
  before: Position,
  plays: Play[],
  after: Position,
): void {
  let state = before.state;
  for (const { events } of plays) {
    for (const event of events) state = ruleset.evolve(state, throughJsonb(event));
  }
  expectSame("replay", "The stored events give another state", after.state, state);
}

/** A state that was stored and loaded has its keys in another order, and must play the same. */
export function checkStoredState(
  ruleset: Ruleset,
  before: Position,
  sent: SentMove,
  plays: Play[],
  after: Position,
): void {
  const result = send(ruleset, frozen(throughJsonb(before.state)), sent);
  const expected = { ok: true, state: after.state, plays };
  expectSame("replay", "A stored state plays differently", expected, result);
  if (!result.ok) return;

  const { state } = result;
  expectSame("replay", "A stored state has other turns", after.turns, ruleset.turns(state));
  const seat = sent.actor.seat;
  const offers = after.offers.get(seat);
  if (!offers) return;
  expectSame("replay", "A stored state has other choices", offers, ruleset.choices(state, seat));
  const view = ruleset.view(after.state, seat);
  expectSame("replay", "A stored state has another view", view, ruleset.view(state, seat));
}

export function checkWholeReplay(ruleset: Ruleset, { options, log, state }: GameRecord): void {
  const replayed = replay(ruleset, throughJsonb(options), throughJsonb(log));
  expectSame("replay", "Replaying the whole log gives another state", state, replayed);
}
