import type { Phrase, Piece } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { Modifier, Order, Question } from "./core/roll-state";
import type { Burden, Forward, Hold, Npc, Season, State, Threat } from "./core/state";
import type { Leverage } from "./rolling/leverage";
import type { Band } from "./rulebook/numbers";
import type { CustomMove, DarkestSelf, SexMove, ShelvedSkin } from "./skins/schema";
import type { Stat, Stats } from "./skins/stats";

/*
 * The subjects of optional offers, by which a screen finds a place for each:
 *
 *   roll                   make a move
 *   roll:<id>              (MC) void that roll
 *   orders                 set or drop a standing order
 *   strings                spend a String, your own or (MC) an NPC's
 *   sheet:conditions       deal with a Condition
 *   sheet:harm             rest
 *   sheet:darkest          come back from the Darkest Self
 *   sheet:sex-move         trigger the Sex Move, or withdraw
 *   sheet:backstory        settle the backstory, or tie someone into it
 *   sheet:advance[:…]      advances and Season Advances
 *   sheet:name             change the name or look
 *   skin:<id>              make a character of that Skin
 *   skins                  add a Skin; it has no fields, and an editor supplies `skin`
 *   skins:<id>             remove that Skin
 *   town                   places and the picture
 *   chart                  (MC) the seating chart
 *   desk:moves             (MC) ask for a roll, make a hard move, have an NPC act
 *   desk:npcs              (MC) add, edit, remove or kill an NPC; stir a gang
 *   desk:menaces[:<id>]    (MC) add a Menace or Threat; change or drop the one with that id
 *   desk:correct           (MC) corrections
 *   desk:remake:<id>       (MC) remake a sheet as that Skin
 *   story                  (MC) begin play, end the session, end the story
 *
 * Offers that answer a turn carry its id, and stand in that decision.
 */

export interface SheetView {
  id: CharacterId;
  seat: SeatId;
  /** An id among `skins`, and that Skin's name. */
  skin: string;
  skinName: string;
  stats: Stats;
  highlights: Stat[];
  harm: number;
  experience: number;
  /** How many advances were bought this season. */
  advances: number;
  conditions: string[];
  forwards: Forward[];
  burdens: Burden[];
  /** Skin moves, then Growing Up moves. */
  moves: CustomMove[];
  sexMove: SexMove;
  darkestSelf: DarkestSelf;
  isDarkest: boolean;
  /** At 4 harm, until their player has chosen. */
  isDying: boolean;
  hasRested: boolean;
  /** An id among `npcs`. */
  gang: CharacterId | null;
  /**
   * The key of the backstory's passage, if one was written. The character's look is stored as their
   * history.
   */
  backstory: string | null;
  /** Whether the backstory is not asked for yet, for want of anyone for it to be about. */
  isAlone: boolean;
}

/** What a pair of dice comes to. */
export interface Sum {
  modifiers: Modifier[];
  /** The sum of the modifiers, after the cap. */
  bonus: number;
  isCapped: boolean;
  total: number;
  band: Band;
}

/** A move that has been made, as it stands. */
export interface MadeMove {
  id: string;
  character: CharacterId;
  targets: CharacterId[];
  move: string;
  /** `null` for a move without dice. It is settled once Strings can no longer change it. */
  dice: (Sum & { pieces: Piece[]; isSettled: boolean }) | null;
}

export interface RollView extends MadeMove {
  waiting: { turn: string; seat: SeatId; kind: Question["kind"] } | null;
  /** What each band would bring, in a sentence. A Threat's move keeps its hits to itself. */
  results: Partial<Record<Band, Phrase>>;
  /** The Strings that each side could still spend on it, and what each one adds. */
  leverage: Leverage[];
  /** While the viewer is asked for Strings: the sum after spending none, one, two and so on. */
  spends: Sum[];
}

/** One of the viewer's moves, for picking it. */
export interface MoveView {
  /** `null` for a move without dice. */
  stat: Stat | null;
  /** The act, with "{them}" for its target: "Shut {them} Down". */
  aimed: string;
}

export interface DeskView {
  /** `stakes` is the key of a passage, which may not have been written. */
  menaces: { id: string; name: string; stakes: string; threats: Threat[] }[];
  /** The key of the passage with each NPC's private notes, which may not have been written. */
  notes: Record<CharacterId, string>;
}

export interface View {
  phase: State["phase"];
  session: number;
  season: Season;
  /** The viewer's character. */
  me: CharacterId | null;
  sheets: SheetView[];
  /** An NPC's description is stored as their history. */
  npcs: Npc[];
  dead: State["dead"];
  /** Every ordered pair with at least one String. */
  strings: Hold[];
  rolls: RollView[];
  /** The finished moves that the viewer has a turn to narrate, by that turn's id. */
  toNarrate: Record<string, MadeMove>;
  /** Every move that the viewer's character has or is asked for, by its key. */
  moves: Record<string, MoveView>;
  /** The viewer's own standing order. */
  order: Order | null;
  /** The Skins that Vigil ships, then the table's own. */
  skins: ShelvedSkin[];
  /** `picture` is the key of a passage, which may not have been written. */
  town: { places: string[]; picture: string };
  /** The seating chart, row by row, front row first. */
  chart: (CharacterId | null)[];
  /** For the MC only. */
  desk: DeskView | null;
}
