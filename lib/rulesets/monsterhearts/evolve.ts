import { merged, type Event } from "./chapters";
import type { State } from "./core/state";

const evolvers = merged("evolvers");

export function evolve(state: State, event: Event): State {
  const evolver = evolvers[event.type] as (event: Event, state: State) => State;
  const next = evolver(event, state);
  return event.serial === undefined ? next : { ...next, serial: event.serial };
}
