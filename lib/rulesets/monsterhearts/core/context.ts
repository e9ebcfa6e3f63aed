import type { Writing } from "@/lib/engine/entry";
import type { Random } from "@/lib/engine/random";
import type { Actor, SeatId } from "@/lib/engine/seats";
import { sceneOf } from "./lookup";
import type { RequestEvent } from "./requests";
import type { Roll, SceneId } from "./roll-state";
import type { Pc, Request, RequestDetails, State } from "./state";
import type { Typed } from "./typed";

/** The requests that are answered in the scene where they arose. The rest are about a sheet. */
const IN_THE_STORY: Request["kind"][] = [
  "roll",
  "offer",
  "death",
  "narrate",
  "twist",
  "hard-move",
  "step-in",
  "npc-death",
];

/** What `MoveContext.record` adds to an event. */
export interface EventStamp {
  /** Where the event stands in the timeline: in a thread, or else in a scene. */
  thread?: string;
  scene?: string;
  /** The state's new `serial`, if an id was made since the previous event. */
  serial?: number;
}

/**
 * One move being decided: the events recorded so far, and the state that they lead to.
 *
 * `Recordable` is the events that may be recorded: a chapter's own, and those of the chapters that
 * it calls. A context that can record more events can be passed where one with fewer is needed.
 */
export class MoveContext<in Recordable extends Typed> {
  readonly events: Typed[] = [];
  readonly writings: Writing[] = [];
  /** The scene and the thread that the next events are recorded in. */
  scene: SceneId;
  thread: string | null = null;
  /** The scene that the move's maker named, if any. */
  chosenScene?: string;
  private evolved: State;
  private applied = 0;
  private serial: number;
  private recordedSerial: number;

  constructor(
    state: State,
    readonly actor: Actor,
    readonly random: Random,
    private readonly evolve: (state: State, event: Recordable | RequestEvent) => State,
  ) {
    this.evolved = state;
    this.serial = this.recordedSerial = state.serial;
    this.scene = sceneOf(state, actor.seat);
  }

  /**
   * The state after the recorded events. It is evolved lazily, since many moves never read it
   * again.
   */
  get state(): State {
    for (; this.applied < this.events.length; this.applied++) {
      this.evolved = this.evolve(this.evolved, this.events[this.applied] as Recordable);
    }
    return this.evolved;
  }

  record(recorded: Recordable | RequestEvent): undefined {
    const event: Typed & EventStamp = recorded;
    if (this.thread !== null) event.thread = this.thread;
    else if (this.scene !== null) event.scene = this.scene;
    if (this.serial > this.recordedSerial) event.serial = this.recordedSerial = this.serial;
    this.events.push(event);
  }

  nextId(kind: string): string {
    return `${kind}-${++this.serial}`;
  }

  /** Opens a request, which gives the seat a turn. */
  request(seat: SeatId, details: RequestDetails): undefined {
    const request: Request = { ...details, id: this.nextId(details.kind), seat };
    if (this.scene !== null && IN_THE_STORY.includes(details.kind)) request.scene = this.scene;
    this.record({ type: "request-opened", request });
  }

  close(request: Request | undefined): undefined {
    if (request) this.record({ type: "request-closed", id: request.id });
  }

  /** Saves a passage of prose under a key, unless it is empty. Returns whether it was saved. */
  write(key: string, text: string): boolean {
    if (text !== "") this.writings.push({ kind: "passage", key, text });
    return text !== "";
  }

  /** Records the events that follow in the chosen scene, or else in this character's. */
  enterSceneOf({ seat }: Pc): void {
    this.scene = this.chosenScene ?? sceneOf(this.state, seat);
  }

  /** Records the events of `act` in a roll's scene and thread, then restores the previous ones. */
  withinRoll<Value>(roll: Roll, act: () => Value): Value {
    const { scene, thread } = this;
    this.scene = roll.scene;
    this.thread = roll.dice ? roll.id : null;
    const value = act();
    Object.assign(this, { scene, thread });
    return value;
  }
}

/** Any chapter's context fits this type. */
export type AnyContext = MoveContext<never>;
