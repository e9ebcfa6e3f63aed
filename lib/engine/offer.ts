import type { Phrase, Piece } from "./phrase";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };

/**
 * For a condition on several fields. Each entry lists values by the name of an earlier field, and
 * the condition holds if the answers match every list of any one entry.
 */
export type Needs = Record<string, Json[]>[];

export interface Option {
  value: Json;
  label: Phrase;
  /** Drawn in place of the label, which then only captions it. */
  piece?: Piece;
  /** What picking this costs or brings: "1 Memory point", "Stay rises to 62%". */
  note?: Phrase;
  /** A longer description, shown only while this option is picked. */
  about?: Phrase;
  /** A form shows this option only while an earlier field has one of these values. */
  when?: Field["when"];
  needs?: Needs;
}

type Input =
  /**
   * Exactly one option's value. A `blank` field, such as a target, ignores the example: it starts on
   * the option `null` or on the only option, and otherwise waits to be answered.
   */
  | { kind: "one"; options: Option[]; blank?: boolean }
  /** An array of the values of distinct options. If `ordered`, the order of picking counts. */
  | { kind: "some"; options: Option[]; min: number; max: number; ordered?: boolean }
  /** An object with one whole number per part, which together make `total`. */
  | { kind: "points"; parts: PointsPart[]; min: number; max: number; total: number }
  /** An object with one option's value per part, each value used at most once. */
  | { kind: "match"; parts: { name: string; label: Phrase }[]; options: Option[] }
  | { kind: "number"; min: number; max: number }
  | { kind: "flag" }
  /**
   * One short line. An optional one may be the empty string. `renames` names the move's property
   * that holds a character's id: the field then starts with that character's name.
   */
  | { kind: "label"; optional?: boolean; placeholder?: string; renames?: string }
  /** An array of short lines. It may be empty while the flag named by `optionalWith` is set. */
  | { kind: "labels"; min: number; max: number; placeholder?: string; optionalWith?: string }
  /**
   * Markdown, which `decide` hands back as a Writing. An optional one may be the empty string.
   * `rewrites` names the move's property that holds a character's id: the field then starts from
   * that character's history. `passage` is the key of a passage that the field replaces, and starts
   * from if the seat has been shown it; or that key's `prefix`, and the property that has the rest.
   */
  | {
      kind: "prose";
      optional?: boolean;
      placeholder?: string;
      pictures?: boolean;
      rewrites?: string;
      passage?: string | { prefix: string; field: string };
      /** For text that the ruleset keeps itself: what it is now, by the value of another field. */
      present?: { field: string; texts: Record<string, string> };
    }
  /** An array of objects, each filled in from `fields`. */
  | { kind: "rows"; fields: Field[]; min: number; max: number; add: string };

export interface PointsPart {
  name: string;
  label: string;
  hint?: string;
}

/** One top-level property of a move (or of a row), and the bounds of what may go in it. */
export type Field = Input & {
  name: string;
  label: Phrase;
  hint?: Phrase;
  /** Asked only while a sibling field has one of these values; otherwise left out of the move. */
  when?: { field: string; is: Json[] };
  needs?: Needs;
  /** For a field that is rarely needed. It is hidden under "More", with the example's value. */
  folded?: boolean;
};

/** One thing that a seat may do now. The screens, the API and the simulator all read these. */
export interface Offer<Move extends { type: string } = { type: string }> {
  type: Move["type"];
  /** What the move acts on, such as "pile:focus". Unique among a seat's offers of one type. */
  subject: string;
  /** The open turn that this answers. Without one the move is optional. */
  turnId?: string;
  /**
   * The move turns down an invitation. The API lists it before the turn's other answers, so that a
   * script which takes each turn's first answer does nothing lasting.
   */
  declines?: boolean;
  /** The button's words, in the imperative. */
  action: Phrase;
  cost?: Phrase;
  /** What someone should know before confirming; such a move always takes a second tap. */
  warning?: Phrase;
  /** The move ends the story, so the table adds any unjudged claims to its warning. */
  endsStory?: boolean;
  /** The rule's name in the reference, such as "removal.suits". */
  rule: string;
  fields: Field[];
  /** Ready-made values for `fields`, each applied with one tap. */
  presets?: { label: string; values: Record<string, Json> }[];
  /** Invites a public post in the same submit, with this prompt. */
  narration?: string;
  /** The move decides nothing, and only carries that post. So a reply by mail may make it. */
  onlyWords?: boolean;
  /**
   * Lets whoever makes the move choose its scene. With "any", the table puts the move there. A
   * ruleset that keeps track of scenes lists them by id, each with how the offer differs there.
   */
  scenes?:
    | "any"
    | Record<
        string,
        Partial<Pick<Offer<Move>, "action" | "rule" | "fields" | "example" | "suggested">>
      >;
  /**
   * A complete, legal move. A form starts from its values, except that required text starts empty.
   */
  example: Move;
  /** A sensible, legal move for the screen to preselect, where the example is only the simplest. */
  suggested?: Move;
}
