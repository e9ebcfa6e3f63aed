import { cappedValue } from "../core/caps";
import { ATTRIBUTES, isCard, type Attribute, type Card } from "../core/cards";
import type { Challenge } from "../core/challenge-state";
import { characterAt, playing } from "../core/lookup";
import type { CurseState } from "../core/state";

/** A card that a Scope could add. */
export interface Extra {
  attribute: Attribute;
  /** `null` for the next card of the Challenge's own pile, which is unseen. */
  card: Card | null;
  /** The chance, from 0 to 1, that it makes up the difference. */
  chance: number;
}

/** The piles that could give one more card, the Challenge's own first. */
export function sources(state: CurseState, challenge: Challenge): Attribute[] {
  const { piles } = characterAt(state, challenge.seat);
  const others = ATTRIBUTES.filter((one) => one !== challenge.attribute && piles[one].active);
  return piles[challenge.attribute].faceDown.length > 0 ? [challenge.attribute, ...others] : others;
}

/** The cards of a suit that nobody has seen. Anyone could list them, from the ones that are public. */
function unseenCards(state: CurseState, attribute: Attribute): Card[] {
  const faceDown = playing(state).flatMap(({ character }) => character.piles[attribute].faceDown);
  return [...state.decks[attribute].unseen, ...faceDown].filter(isCard);
}

/** What a Scope could add to a total that is `missing` short. */
export function extras(state: CurseState, challenge: Challenge, missing: number): Extra[] {
  const character = characterAt(state, challenge.seat);
  const isEnough = (card: Card): boolean =>
    cappedValue(character, card, challenge.terms.caps) >= missing;
  return sources(state, challenge).map((attribute) => {
    const card = attribute === challenge.attribute ? null : character.piles[attribute].active;
    const possible = card ? [card] : unseenCards(state, attribute);
    const chance = possible.filter(isEnough).length / Math.max(1, possible.length);
    return { attribute, card, chance };
  });
}
