import type { Writing } from "@/lib/engine/entry";
import type { Offer } from "@/lib/engine/offer";
import { toPhrase, type Words } from "@/lib/engine/phrase";
import type { Random } from "@/lib/engine/random";
import type { Refusal, Turn } from "@/lib/engine/ruleset";
import type { Actor, SeatId } from "@/lib/engine/seats";
import type { Event, Fact } from "./events";
import { evolve } from "./evolve";
import { pcAt, sceneOf, type RequestOf } from "./lookup";
import type { Move, MoveOf, SentMove } from "./moves";
import type { Errand, Pc, Request, Roll, SceneId, State } from "./state";

export type MhOffer = Offer<SentMove>;
export type MhTurn = Turn<SentMove>;

/** Why not, or nothing if the move was made. */
export type Verdict = Refusal | undefined;
export type Rule<Some extends Move> = (table: Table, move: Some) => Verdict;
export type Rules = { [Type in Move["type"]]?: Rule<MoveOf<Type>> };

/** One move being decided: what it has recorded so far, and the state that that leads to. */
export class Table {
  readonly events: Event[] = [];
  readonly writings: Writing[] = [];
  /** Where the next facts happen. */
  scene: SceneId;
  thread: string | null = null;
  private evolved: State;
  private applied = 0;
  private serial: number;
  private recordedSerial: number;

  constructor(
    state: State,
    readonly actor: Actor,
    readonly random: Random,
  ) {
    this.evolved = state;
    this.serial = this.recordedSerial = state.serial;
    this.scene = sceneOf(state, actor.seat);
  }

  /** Evolved only when it is read, since many moves never look at what they have done. */
  get state(): State {
    for (; this.applied < this.events.length; this.applied++) {
      this.evolved = evolve(this.evolved, this.events[this.applied] as Event);
    }
    return this.evolved;
  }

  record(fact: Fact): undefined {
    const event: Event = fact;
    if (this.thread !== null) event.thread = this.thread;
    else if (this.scene !== null) event.scene = this.scene;
    if (this.serial > this.recordedSerial) event.serial = this.recordedSerial = this.serial;
    this.events.push(event);
  }

  nextId(kind: string): string {
    return `${kind}-${++this.serial}`;
  }

  request(seat: SeatId, errand: Errand): undefined {
    this.record({
      type: "request-opened",
      request: { ...errand, id: this.nextId(errand.kind), seat },
    });
  }

  close(request: Request | undefined): undefined {
    if (request) this.record({ type: "request-closed", id: request.id });
  }

  /** Files prose under a key, unless it is empty, and says whether it did. */
  write(key: string, text: string): boolean {
    if (text !== "") this.writings.push({ kind: "passage", key, text });
    return text !== "";
  }

  /** What follows happens in this character's scene. */
  goTo({ seat }: Pc): void {
    this.scene = sceneOf(this.state, seat);
  }

  /** Does something in a roll's scene and thread, and comes back. */
  within<Value>(roll: Roll, act: () => Value): Value {
    const { scene, thread } = this;
    this.scene = roll.scene;
    this.thread = roll.dice ? roll.id : null;
    const value = act();
    Object.assign(this, { scene, thread });
    return value;
  }
}

export function refuse(code: string, says: Words, rule: string): Refusal {
  return { code, says: toPhrase(says), rule };
}

export const STALE = refuse(
  "stale",
  "That has already been settled. Look at the table again.",
  "table.seats",
);

export function notThere(who: string, rule: string): Refusal {
  return refuse("no-such-character", `Pick ${who} who is still in the story.`, rule);
}

export function byMc<Some extends Move>(rule: Rule<Some>): Rule<Some> {
  return (table, move) =>
    table.actor.seat === table.state.mc
      ? rule(table, move)
      : refuse("mc-only", "Only the MC can do that.", "table.seats");
}

export function byPc<Some extends Move>(
  rule: (table: Table, move: Some, pc: Pc) => Verdict,
): Rule<Some> {
  return (table, move) => {
    const pc = pcAt(table.state, table.actor.seat);
    if (pc) return rule(table, move, pc);
    return refuse("no-character", "Only a player with a character can do that.", "skin.sheet");
  };
}

/** For a move that answers one of the actor's requests, which it closes. */
export function answering<Kind extends Request["kind"], Some extends Move & { turn: string }>(
  kind: Kind,
  rule: (table: Table, move: Some, request: RequestOf<Kind>) => Verdict,
): Rule<Some> {
  return (table, move) => {
    const request = table.state.requests.find(({ id }) => id === move.turn);
    if (request?.kind !== kind || request.seat !== table.actor.seat) return STALE;
    table.close(request);
    return rule(table, move, request as RequestOf<Kind>);
  };
}

/** What a turn says, and the offers that answer it. */
export interface Prompt<Subject> {
  turn(subject: Subject, state: State): Pick<MhTurn, "task" | "help" | "rule" | "default">;
  offers(subject: Subject, state: State): MhOffer[];
}

export type Prompts<Kind extends Request["kind"]> = { [Each in Kind]: Prompt<RequestOf<Each>> };
