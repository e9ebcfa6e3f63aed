import type { Writing } from "@/lib/engine/entry";
import type { Random } from "@/lib/engine/random";
import type { Actor } from "@/lib/engine/seats";
import type { CurseState } from "./state";

/** An event is stored with the key of the thread that it happened in, if any. */
export type InThread<Event> = Event & { thread?: string };

/**
 * What a handler works with while it decides one move. Each event is applied as it is recorded, so
 * the code that follows sees its result in `state`. If the move is then refused, the context is
 * thrown away with all that it recorded.
 *
 * `Event` is what may be recorded: a chapter's own events, and those of the chapters that it
 * imports. A context that can record more may be passed where fewer are needed.
 */
export class MoveContext<in Event extends { type: string }> {
  readonly writings: Writing[] = [];
  /** The thread that events are recorded in. */
  thread: string | null = null;

  constructor(
    public state: CurseState,
    readonly actor: Actor,
    readonly random: Random,
    private readonly apply: (state: CurseState, event: InThread<Event>) => CurseState,
  ) {}

  record(event: Event): void {
    const { thread } = this;
    this.state = this.apply(this.state, thread === null ? event : { ...event, thread });
  }

  /** An id for the next event recorded. That event's evolver must advance `state.serial`. */
  nextId(kind: string): string {
    return `${kind}-${this.state.serial + 1}`;
  }

  /** Stores a player's prose as a passage, outside the events, and returns its key. */
  write(key: string, text: string): string {
    this.writings.push({ kind: "passage", key, text });
    return key;
  }
}

/** Any chapter's context, for code that records nothing itself. */
export type AnyContext = MoveContext<never>;

/** The events that these contexts can record. */
export type RecordedBy<Context> = Context extends MoveContext<infer Event> ? Event : never;
