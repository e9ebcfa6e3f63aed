import type { Attribute, Suit } from "../core/cards";
import type { Cap } from "../core/state";

/** An Attribute and its suit, with the words for both. */
export interface SuitView {
  attribute: Attribute;
  /** "Focus" */
  name: string;
  suit: Suit;
  /** "diamonds" */
  suitName: string;
}

export interface CapView extends Cap {
  /** "Focus counts at most 5: deafened" */
  text: string;
}
