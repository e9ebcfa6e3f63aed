import type { CurseEvent, Fact, PerEvent } from "../events";
import type { CurseState } from "../state";
import { cardChanges } from "./cards";
import { challengeChanges } from "./challenges";
import { Draft } from "./draft";
import { pointChanges } from "./points";
import { removalChanges } from "./removal";
import { storyChanges } from "./story";

/** Each changes a draft of the state. None may go on to change an object taken from its event. */
export type Changes<Event extends Fact> = PerEvent<Event, [draft: Draft], void>;

const changes: Changes<Fact> = {
  ...storyChanges,
  ...cardChanges,
  ...pointChanges,
  ...challengeChanges,
  ...removalChanges,
};

export const EVENT_TYPES = Object.keys(changes);

export function evolve(state: CurseState, event: CurseEvent): CurseState {
  const draft = new Draft(state);
  (changes[event.type] as (event: Fact, draft: Draft) => void)(event, draft);
  return draft.state;
}
