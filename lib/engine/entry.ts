import type { Phrase, Piece } from "./phrase";
import type { Audience, CharacterId, SeatId } from "./seats";

/** How an entry starts a thread. */
export interface ThreadOpening {
  /** What sort of thread it is, as its heading: "Removal Challenge". */
  kind: string;
  title: Phrase;
  /** Makes it a conversation about this character, in which posts may claim awards. */
  about?: CharacterId;
}

/** Sets an entry apart in the timeline, as something to stop at. It is never folded away. */
export interface Moment {
  /** A result, `good` or `bad`; a small `spark` of hope; a great `light`; a great `dark`. */
  tone: "good" | "bad" | "spark" | "light" | "dark";
  /** A word or three, above the entry's sentence. */
  title: string;
  /** For a result, what decided it: "9 against 7", and the cards or dice. */
  detail?: string;
  pieces?: Piece[];
}

/** What the timeline says of an event. */
export interface Entry {
  audience: Audience;
  /** One plain sentence. */
  says: Phrase;
  /** Drawn full size beside the sentence. */
  pieces?: Piece[];
  rule?: string;
  /**
   * `mechanic` entries are hidden when a thread folds or a reader hides mechanics. An `outcome`
   * stays in the folded thread, and is printed in the book unless somebody narrated it, so it
   * should read as story: no cards, no points. A `beat` is a moment in the story that is always
   * shown.
   */
  weight: "mechanic" | "outcome" | "beat";
  moment?: Moment;
  /**
   * Whose outcome or beat this is. A post that `narrates` the same character replaces an outcome.
   */
  character?: CharacterId;
  /** Whose arrival this is. The timeline shows their history under it. */
  arrives?: CharacterId;
  /** The key of the thread that this entry belongs to. */
  thread?: string;
  /** The entry's scene, if it has no thread or opens one. The default is the scene of whoever acted. */
  scene?: string;
  /** In place of `scene`: the key of a thread whose scene the entry shares. */
  beside?: string;
  opens?: ThreadOpening;
  /** Why the thread opened, told as story. The book prints it if the move came with no post. */
  premise?: Phrase;
  closes?: boolean;
  /** Marks the move's post (or `passage`) as the narration of this character's outcome. */
  narrates?: CharacterId;
  /** Shows the passage saved under this key, to this entry's audience, after the sentence. */
  passage?: string;
  /** Hands these seats the spotlight, in this entry's thread if it has one. */
  spotlight?: SeatId[];
  /**
   * The entry opens a conversation that nobody asked for. Its spotlight goes to whoever acted too,
   * and doesn't stop the move from being taken back.
   */
  isUnprompted?: boolean;
  /** The move's post is this fallen character's last words, for the memorial. */
  lastWordsOf?: CharacterId;
}

/**
 * Prose that came inside a move. Events never hold it: the platform keeps it in rows that can be
 * edited or erased. Nobody but its writer sees a passage until an entry shows it.
 */
export type Writing =
  /** For an existing character, an empty name or history leaves the old one. */
  | { kind: "character"; character: CharacterId; name: string; history: string }
  | { kind: "passage"; key: string; text: string };
