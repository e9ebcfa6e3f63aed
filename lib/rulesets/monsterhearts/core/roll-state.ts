import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Band } from "../rulebook/numbers";
import type { Choice, CustomMove, Effect, Who } from "../skins/schema";

/** `null` stands for the time while no scene is open, which counts as a scene of its own. */
export type SceneId = string | null;

export interface Modifier {
  label: string;
  amount: number;
}

export interface Dice {
  faces: [number, number];
  /** The first modifier is the stat. */
  modifiers: Modifier[];
}

/** A result whose text and effects are held back until its options are picked. */
export interface Picking {
  kind: "pick";
  text: string;
  choice: Choice;
  effects: Effect[];
}

/** A decision that a move waits for. `chances` counts the turns that both sides have had. */
export type Question =
  | { kind: "strings"; side: Who; chances: number }
  | { kind: "steady" }
  | { kind: "intervene"; by: CharacterId }
  | { kind: "price" }
  | Picking
  | { kind: "name-condition"; on: CharacterId }
  | { kind: "pick-condition"; among: CharacterId[] }
  | { kind: "pick-string"; by: CharacterId }
  | { kind: "harm"; by: CharacterId; on: CharacterId; amount: number; optional: boolean }
  | { kind: "miss" };

/**
 * One remaining step of a move. An effect on listeners takes one step for each listener (`them`).
 */
export type Step = Picking | { kind: "effect"; effect: Effect; them: CharacterId | null };

/** A move that is being resolved, with dice or without. */
export interface Roll {
  /** Also the key of its thread. */
  id: string;
  scene: SceneId;
  character: CharacterId;
  targets: CharacterId[];
  /** `custom` holds a copy of the move, if it is not in the rulebook. */
  move: { key: string; name: string; custom?: CustomMove };
  dice: Dice | null;
  /** Set once no String can change the band. */
  band: Band | null;
  /** Harm added to what the move deals, by the MC or by a gang's help. */
  extraHarm: number;
  isToldByMc: boolean;
  /** How many more Strings are spent for the roller, unasked. It is secret. */
  limit?: number;
  /** Set if the roller was asked to narrate while the roll still waited for someone else. */
  isNarratedEarly?: boolean;
  waiting: { id: string; seat: SeatId; question: Question } | null;
  steps: Step[];
}

/**
 * What a standing order does with Strings: leaves it to the player (`ask`), spends none (`never`),
 * moves the roll one band (`step`), or moves it as far as it can (`most`).
 */
export type Aim = "ask" | "never" | "step" | "most";

export interface Order {
  character: CharacterId;
  /** `mine` is for the character's own rolls, and `theirs` for rolls that target them. */
  mine: Aim;
  theirs: Aim;
  /** How many more Strings it may spend. */
  budget: number;
  scene: SceneId;
  /** The one roll that it is for; "next" until that is made; `null` for the whole scene. */
  roll: string | null;
}
