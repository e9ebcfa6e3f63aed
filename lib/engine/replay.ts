import type { Ruleset } from "./ruleset";

/** The one event that the engine owns: replay skips the batch that it names. */
export interface TakenBack {
  type: "table/taken-back";
  batch: number;
}

/** An event as it is stored. A batch is one move and the automatic moves that it set off. */
export interface LoggedEvent {
  batch: number;
  version: number;
  event: { type: string };
}

function isTakenBack(event: { type: string }): event is TakenBack {
  return event.type === "table/taken-back";
}

/** Rebuilds a game's state from its log alone. */
export function replay<State>(
  ruleset: Ruleset<State>,
  options: unknown,
  log: readonly LoggedEvent[],
): State {
  return replayFrom(ruleset, ruleset.initial(ruleset.options.parse(options)), log);
}

/**
 * Replays the end of a log from a saved state. The log must not take back any move before that
 * state.
 */
export function replayFrom<State>(
  ruleset: Ruleset<State>,
  start: State,
  log: readonly LoggedEvent[],
): State {
  return standingEvents(ruleset, log).reduce((state, event) => ruleset.evolve(state, event), start);
}

/** The events of a log that have not been taken back, each in its present shape. */
export function standingEvents<State>(
  ruleset: Ruleset<State>,
  log: readonly LoggedEvent[],
): { type: string }[] {
  const skipped = new Set(log.flatMap(({ event }) => (isTakenBack(event) ? [event.batch] : [])));
  return log
    .filter(({ batch, event }) => !skipped.has(batch) && !isTakenBack(event))
    .map(({ version, event }) =>
      version < ruleset.eventVersion && ruleset.upcast ? ruleset.upcast(event, version) : event,
    );
}
