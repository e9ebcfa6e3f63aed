import { merged } from "./chapters";
import type { CurseEvent } from "./chapters";
import { Draft } from "./core/draft";
import type { CurseState } from "./core/state";

const evolvers = merged("evolvers");

export function evolve(state: CurseState, event: CurseEvent): CurseState {
  const draft = new Draft(state);
  (evolvers[event.type] as (event: CurseEvent, draft: Draft) => void)(event, draft);
  return draft.state;
}
