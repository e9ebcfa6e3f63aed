/*
 * The types of a seat's view: everything that the mats and the Removal sheet draw. `show/` builds
 * it. Cards are `Piece`s, ready to draw. Names and prose are kept outside the ruleset, so the view
 * holds only their ids and passage keys.
 *
 * An offer's `subject` says where on the screen it goes. An offer with a `turnId` is also shown in
 * that turn's decision.
 *
 *   pile:<attribute>   Refresh
 *   scopes, caps       define a Scope; take a cap
 *   candle             buy Wick; the essential choice
 *   joker:<id>         a held red Joker ("joker:table" for one on the table)
 *   between            meditate, Open, navigate; the GM's points, strain, NPC gateways and notice
 *   gateway:<id>       step through; close
 *   character          make a character, or take over an NPC
 *   character:<id>     the GM acting on one; its own player editing or retiring it
 *   npcs, npc:<id>     add an NPC; edit one, or record a death
 *   fallen:<id>        remember; say what became of the missing; edit
 *   farewell:<id>      last words
 *   questions          settle all the questions at once
 *   question:<key>     propose or settle one answer
 *   challenge:<id>     a Character Challenge
 *   removal, orders    the Removal Challenge; standing orders for it
 *   narration:<id>     narrate
 *   group              challenge everyone, from the story's box
 *   story              call or propose Challenges, open a Removal, end the session or the story
 *   corrections        the pool ("corrections:<seat>" for a player and their character)
 *
 * Any subject may be followed by ":<more>" where one type of move is offered several times.
 */
import type { Moment } from "@/lib/engine/entry";
import type { Piece } from "@/lib/engine/phrase";
import type { CharacterId, SeatId } from "@/lib/engine/seats";
import type { ChallengeStep, Result } from "../core/challenge-state";
import type { CurseOptions } from "../core/options";
import type { Side } from "../core/removal-state";
import type { Ending, Gateway, Member, QuestionKey } from "../core/state";
import type { CapView, SuitView } from "./parts";
import type { AftermathView, RemovalView } from "./removal";

export type * from "./parts";
export type * from "./removal";

export interface PileView extends SuitView {
  rating: number;
  /** `null` before the deal, when Exhausted, and while its top card is in a Challenge. */
  active: Piece | null;
  /** The number of cards in the pile, counting the Active Card. */
  size: number;
  exhausted: boolean;
}

export interface CharacterView {
  id: CharacterId;
  opener: boolean;
  /** Focus, Stability, Stamina, Humanity. */
  piles: PileView[];
  bank: Piece[];
  scopes: string[];
  caps: CapView[];
  inBetween: boolean;
  /** The id of the Challenge, of either kind, that the character is in. */
  challenge: string | null;
  /** The player has asked for the character to be written out. */
  leaving: boolean;
}

export interface FarewellView {
  character: CharacterId;
  scopes: string[];
  /** How they went, in a sentence. */
  epitaph: string;
}

export interface PlayerView {
  seat: SeatId;
  retired: boolean;
  quiet: boolean;
  character: CharacterView | null;
  /** The character whom they have just lost, until they are asked for the next. */
  farewell?: FarewellView;
  memory: number;
  wick: { filled: number; of: number };
  /** The candle is lit when this is "candle". */
  choice: Side | null;
  /** Red Jokers that turned up and are still undecided. */
  jokers: Piece[];
  /**
   * Readiness for a Removal Challenge: `banked` cards of the `needed`. To be `ready`, the character
   * must also be in no Challenge, and the player neither quiet nor retired.
   */
  readiness: { banked: number; needed: number; ready: boolean };
}

interface QuestionView {
  key: QuestionKey;
  /** "Where are we?" */
  asks: string;
  hint: string;
  proposals: { seat: SeatId; passage: string }[];
  /** The passage key of the settled answer. */
  answer: string | null;
}

export interface ChallengeView extends SuitView {
  /** Also the key of the Challenge's thread. */
  id: string;
  seat: SeatId;
  character: CharacterId;
  task: string;
  step: ChallengeStep["name"];
  /** The step in a few words: "Short of the difficulty". */
  status: string;
  waitingOn: SeatId;
  /** `null` when unrated, an effort, or hidden from this viewer. */
  difficulty: number | null;
  /** "7", "Q (12)", "hidden", "effort" or "not yet rated". */
  difficultyText: string;
  /** Whether the players can't see the difficulty yet. */
  hidden: boolean;
  needsScope: boolean;
  ruledOut: string[];
  usedScopes: string[];
  caps: CapView[];
  /** `value` is what the card counts after caps. */
  played: { piece: Piece; value: number }[];
  total: number;
  result: Result | null;
  /** The result in words, once there is one. */
  verdict: Moment | null;
  /** The Active Card that is about to be played, and what it will count. */
  next: { piece: Piece; value: number } | null;
  /** Set while the total, or else `next`, is below a difficulty that this viewer knows. */
  shortfall: ShortfallView | null;
  /** What the rules do with the result, for the Between's own Challenges. */
  stakes: string | null;
  /** The character's further Challenges, each of which opens as the one before it closes. */
  linedUp: (SuitView & { task: string; difficultyText: string })[];
}

/** What a Scope could do about a total that is too low. */
export interface ShortfallView {
  by: number;
  /** The Scopes that could still add a card. */
  scopes: string[];
  mayDefineScope: boolean;
  /**
   * The cards that a Scope could add, each with its chance (0 to 1) of being enough. One with no
   * `piece` is the unseen next card of the Challenge's own pile.
   */
  cards: (SuitView & { piece: Piece | null; chance: number })[];
}

/** How a Character Challenge went, while its narration is awaited. */
interface ResultView {
  /** The id of the turn to narrate. A group's results share one. */
  turn: string;
  character: CharacterId;
  task: string;
  verdict: Moment;
}

interface DeckView extends SuitView {
  /** Cards left to deal. */
  size: number;
  /** From low to high. */
  discards: Piece[];
}

/**
 * What only the GM sees. The GM's hand is not here, but in the Removal Challenge's "suits" step.
 */
export interface SecretsView {
  /** He notices when a gain leaves the pool at `value` or more. `null` until play starts. */
  threshold: { piece: Piece; value: number } | null;
  /** A "waiting" notice can't be answered until the Challenge that caused it ends. */
  notice: "waiting" | "due" | null;
}

export interface CurseView {
  me: { role: "gm" | "player"; seat: SeatId } | { role: "spectator"; seat: null };
  phase: "setup" | "play" | "over";
  ending: Ending | null;
  session: number;
  options: CurseOptions;
  /** The most cards that a Bank holds, and the most Scopes that a character has. */
  limits: { bank: number; scopes: number };
  gm: SeatId;
  /** In order of joining. A retired seat is listed until its character is written out. */
  players: PlayerView[];
  /** The living NPCs. */
  npcs: CharacterId[];
  /** The fallen and the missing, players' and NPCs alike. */
  fallen: Member[];
  questions: QuestionView[];
  pool: number;
  /** The GM's standing terms for the Challenges that players start. */
  strain: { increase: number; mustPropose: boolean };
  gateways: Gateway[];
  /** Red Jokers for any player, and the black ones that the GM holds. */
  jokers: { table: Piece[]; gm: Piece[] };
  decks: DeckView[];
  gmDiscards: Piece[];
  challenges: ChallengeView[];
  results: ResultView[];
  removal: RemovalView | null;
  aftermath: AftermathView | null;
  secrets: SecretsView | null;
}
