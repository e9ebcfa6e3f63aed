import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { GrownMoveId } from "../rulebook/growing-up";
import { CHART_DESKS, type CAPACITIES, type CRAVINGS, type OFFERINGS } from "../rulebook/mc-lists";
import type { CustomMove, DarkestSelf, SexMove, ShelvedSkin } from "../skins/schema";
import type { Stat, Stats } from "../skins/stats";
import type { Order, Roll, SceneId } from "./roll-state";

export interface Forward {
  id: string;
  /** Completes "a Forward to …". Empty if it fits any roll. */
  purpose: string;
  /** Set if the Forward expires with that scene. */
  until?: { scene: SceneId };
}

/** What a forced Hold Steady stands in the way of: a move, or a deed that takes no roll. */
export type Guarded = { move: string; name: string } | { deed: string };

/** A −2 that waits for a character's next roll in a scene, or a Hold Steady that they owe there. */
export interface Burden {
  kind: "penalty" | "steady";
  scene: SceneId;
  /** The action that the Hold Steady guards. Without one, it guards Lashing Out. */
  before?: Guarded;
  /** Set if only Lashing Out at this character is guarded. Older logs may name nobody. */
  against?: CharacterId;
}

/** Names a move of one of the game's Skins. */
export interface MoveRef {
  skin: string;
  name: string;
}

/** A line of a backstory that is about somebody, and the Strings that it dealt each way. */
export interface DealtLine {
  /** An index into the origin Skin's lines. */
  line: number;
  other: CharacterId;
  youGain: number;
  theyGain: number;
}

interface Body {
  id: CharacterId;
  harm: number;
  conditions: string[];
}

export interface Pc extends Body {
  seat: SeatId;
  skin: string;
  /** The Skin that they started with, whose advances and backstory they keep. */
  origin: string;
  stats: Stats;
  moves: MoveRef[];
  grown: GrownMoveId[];
  /** `sexMove` and `darkestSelf` override the Skin's, once a Season Advance has changed them. */
  sexMove?: SexMove;
  darkestSelf?: DarkestSelf;
  isDarkest: boolean;
  experience: number;
  forwards: Forward[];
  burdens: Burden[];
  highlights: Stat[];
  /** The session that highlights were last asked for, and the stats picked so far. */
  picking: { session: number; stats: Stat[] };
  /** The advances bought, as indexes into the origin Skin's list. */
  bought: number[];
  /** How many advances they have bought this season. */
  advances: number;
  hasSeasonAdvance: boolean;
  hasRested: boolean;
  hasBackstory: boolean;
  /** The lines of the backstory that are about nobody yet, as indexes into the origin Skin's. */
  looseLines?: number[];
  /** What the backstory has dealt, so that a correction can undo it. Older logs don't say. */
  dealt?: DealtLine[];
  /**
   * How often they have asked for intimacy. Those turns are private, so their ids come from this
   * count and not from the public `serial`.
   */
  overtures: number;
}

export interface Gang {
  of: CharacterId;
  demands: string;
  trigger: string;
  /** Set while the gang helps, which lasts until that scene ends. */
  helping?: { scene: SceneId };
}

export interface Npc extends Body {
  seat: null;
  /** Advantages minus Disadvantages that moves have put on their next action. */
  edge: number;
  gang?: Gang;
}

export type Character = Pc | Npc;

/** The Strings that `by` holds on `on`. */
export interface Hold {
  by: CharacterId;
  on: CharacterId;
  count: number;
}

/** An NPC's harm, on its way to a player's character. */
export interface Blow {
  from: CharacterId;
  on: CharacterId;
  harm: number;
  /** The NPC's Advantages minus Disadvantages. */
  net: number;
  /** Those who could have stopped it, and didn't. */
  stoodBy: CharacterId[];
}

/** Something asked of a seat outside a roll. Each is a turn. */
export type RequestDetails =
  | { kind: "character" }
  | { kind: "begin" }
  | { kind: "backstory"; character: CharacterId }
  | { kind: "highlight"; character: CharacterId; count: number }
  | { kind: "advance"; character: CharacterId }
  | {
      kind: "roll";
      character: CharacterId;
      move: Roll["move"];
      target: CharacterId | null;
      extraHarm: number;
    }
  | { kind: "offer"; character: CharacterId; from: CharacterId; favour: string }
  | { kind: "death"; character: CharacterId }
  | { kind: "intimacy"; character: CharacterId; from: CharacterId }
  | {
      kind: "narrate";
      character: CharacterId;
      thread: string | null;
      move: string;
      /** How the roll ended, since the roll itself is closed by now. Older logs don't say. */
      rolled?: Pick<Roll, "dice" | "targets">;
    }
  | { kind: "twist"; character: CharacterId; isAdvantage: boolean }
  | { kind: "hard-move"; character: CharacterId }
  | { kind: "step-in"; character: CharacterId; blow: Blow }
  | { kind: "npc-death"; character: CharacterId }
  | { kind: "season"; ended: number };

/** `scene` is where the request arose. Older logs don't say. */
export type Request = RequestDetails & { id: string; seat: SeatId; scene?: string };

export interface Threat {
  id: string;
  menace: string;
  name: string;
  npcs: CharacterId[];
  craving: keyof typeof CRAVINGS;
  offering: keyof typeof OFFERINGS;
  capacity: keyof typeof CAPACITIES;
  moves: CustomMove[];
}

/**
 * What only the MC may know. It has its own `serial`, so that gaps in public ids reveal nothing.
 */
export interface Secrets {
  serial: number;
  menaces: { id: string; name: string }[];
  threats: Threat[];
}

export interface Season {
  number: number;
  /** Set once Season Advances are open. */
  lastSession: number | null;
}

export interface State {
  phase: "setup" | "play" | "over";
  /** The last number used in an id. */
  serial: number;
  mc: SeatId;
  players: { seat: SeatId; quiet: boolean }[];
  /** Open scenes, oldest first. A `null` cast is everyone. */
  scenes: { id: string; cast: SeatId[] | null }[];
  session: number;
  season: Season;
  skins: ShelvedSkin[];
  characters: Character[];
  dead: { id: CharacterId; seat: SeatId | null }[];
  strings: Hold[];
  /** The once-per-scene gains that characters have already had. */
  earned: { scene: SceneId; character: CharacterId; what: string }[];
  rolls: Roll[];
  requests: Request[];
  orders: Order[];
  /** The characters whose backstory has a written passage. */
  backstories: CharacterId[];
  places: string[];
  chart: (CharacterId | null)[];
  secrets: Secrets;
}

export function initial(): State {
  return {
    phase: "setup",
    serial: 0,
    mc: "",
    players: [],
    scenes: [],
    session: 1,
    season: { number: 1, lastSession: null },
    skins: [],
    characters: [],
    dead: [],
    strings: [],
    earned: [],
    rolls: [],
    requests: [],
    orders: [],
    backstories: [],
    places: [],
    chart: Array<null>(CHART_DESKS).fill(null),
    secrets: { serial: 0, menaces: [], threats: [] },
  };
}
