import type { Prepared } from "./desk";
import type { Premise } from "./introduction";
import type { Json, Offer } from "./offer";
import type { Stage } from "./script";

/** Fields left out are those of the example in the seat's offer. */
type MoveOutline = { type: string } & Record<string, Json>;

/** A character that one player may take, as it is or changed. */
export interface ReadyMade {
  /** Unique in its story. Games store it once it is taken, so a released one never changes. */
  name: string;
  /** A few words to choose by: "Night sister". */
  role: string;
  history: string;
  /** Their numbers or moves, in a line or two. */
  sheet: string[];
  /** The subject of the offer that makes them. */
  subject: string;
  move: MoveOutline;
}

/** A story that a game can begin from. All but its `premise` and `readyMade` may spoil it. */
export interface Starter<State = unknown> {
  /** Unique among all rulesets, and stored with each game. */
  id: string;
  title: string;
  /** A sentence or two for a GM who is choosing. */
  hook: string;
  premise: Premise;
  /** The NPCs whom the players know from the start. */
  known: Prepared[];
  /** What waits on the GM's desk, in the order of play. The opening scene is first. */
  desk: Prepared[];
  readyMade: ReadyMade[];
  /** The GM's moves that answer the set-up. They are made once the `known` NPCs are in. */
  setUp(stage: Pick<Stage<State>, "state" | "character">): Iterable<{ type: string }>;
}

/** The offer that would make this character, if the seat has it. */
export function offerFor(offers: Offer[], { move, subject }: ReadyMade): Offer | undefined {
  return offers.find((offer) => offer.type === move.type && offer.subject === subject);
}

export function scene(title: string, body: string, notes: string): Prepared {
  return { kind: "scene", title, body, notes };
}

export function npc(name: string, description: string, notes: string): Prepared {
  return { kind: "npc", title: name, body: description, notes };
}
