import { Immer } from "immer";
import type { CurseEvent, Fact, PerEvent } from "../events";
import type { CurseState } from "../state";
import { cardChanges } from "./cards";
import { challengeChanges } from "./challenges";
import { pointChanges } from "./points";
import { removalChanges } from "./removal";
import { storyChanges } from "./story";

/** Each changes a draft of the state. None may go on to change an object taken from its event. */
export type Changes<Event extends Fact> = PerEvent<Event, [state: CurseState], void>;

const changes: Changes<Fact> = {
  ...storyChanges,
  ...cardChanges,
  ...pointChanges,
  ...challengeChanges,
  ...removalChanges,
};

export const EVENT_TYPES = Object.keys(changes);

// Freezing would reach into the caller's state and events, which share objects with the result.
const immer = new Immer({ autoFreeze: false });

export function evolve(state: CurseState, event: CurseEvent): CurseState {
  const change = changes[event.type] as (event: Fact, state: CurseState) => void;
  return immer.produce(state, (draft) => {
    change(event, draft);
  });
}
