import type { Piece, Word } from "@/lib/engine/phrase";

export const ATTRIBUTES = ["focus", "stability", "stamina", "humanity"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SUIT = { focus: "♦", stability: "♣", stamina: "♠", humanity: "♥" } as const;
export type Suit = (typeof SUIT)[Attribute];

/** What each Attribute is used for, as forms explain it. */
export const COVERS: Record<Attribute, string> = {
  focus: "Knowing, working things out, finding the way",
  stability: "Holding together, Opening gateways",
  stamina: "Running, fighting, enduring",
  humanity: "Dealing with people",
};

export const ATTRIBUTE_NAME: Record<Attribute, string> = {
  focus: "Focus",
  stability: "Stability",
  stamina: "Stamina",
  humanity: "Humanity",
};

export const SUIT_NAME: Record<Attribute, string> = {
  focus: "diamonds",
  stability: "clubs",
  stamina: "spades",
  humanity: "hearts",
};

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
type Rank = (typeof RANKS)[number];

/** A card is just its name, such as "K♥", because nothing tells the two copies of a card apart. */
export type Card = `${Rank}${Suit}`;
export type Joker = "red-joker" | "black-joker";
export type AnyCard = Card | Joker;

export const KING = 13;

const SPOKEN: Partial<Record<Rank, string>> = { J: "jack", Q: "queen", K: "king", A: "ace" };

const FACES = Object.fromEntries(
  ATTRIBUTES.flatMap((attribute, suit) =>
    RANKS.map((rank, index) => [
      `${rank}${SUIT[attribute]}`,
      {
        attribute,
        value: index + 2,
        place: suit * RANKS.length + index,
        spoken: `${SPOKEN[rank] ?? rank} of ${SUIT_NAME[attribute]}`,
      },
    ]),
  ),
) as Record<Card, { attribute: Attribute; value: number; place: number; spoken: string }>;

export function isJoker(card: AnyCard): card is Joker {
  return card === "red-joker" || card === "black-joker";
}

export function isCard(card: AnyCard): card is Card {
  return !isJoker(card);
}

export function attributeOf(card: Card): Attribute {
  return FACES[card].attribute;
}

export function valueOf(card: Card): number {
  return FACES[card].value;
}

export function isAce(card: Card): boolean {
  return valueOf(card) > KING;
}

export function aceOf(attribute: Attribute): Card {
  return `A${SUIT[attribute]}`;
}

/** One of each card of a suit from 2 to K: no ace. */
export function suitCards(attribute: Attribute): Card[] {
  return RANKS.slice(0, -1).map((rank): Card => `${rank}${SUIT[attribute]}`);
}

/** A difficulty or a cap as a player would say it: "7", "Q (12)". */
export function valueName(value: number): string {
  return value > 10 ? `${RANKS[value - 2]} (${value})` : String(value);
}

export function pieceOf(card: AnyCard): Piece {
  return { code: card, spoken: isJoker(card) ? card.replace("-j", " J") : FACES[card].spoken };
}

/** A card as a word in a phrase. A Joker is spelled out, since "red-joker" reads badly as text. */
export function shown(card: AnyCard): Word {
  const piece = pieceOf(card);
  return isJoker(card) ? `a ${piece.spoken}` : { piece };
}

/** Sorts cards by suit, then from low to high. */
export function sorted(cards: readonly Card[]): Card[] {
  return [...cards].sort((one, other) => FACES[one].place - FACES[other].place);
}

export function byAttribute<Value>(of: (attribute: Attribute) => Value): Record<Attribute, Value> {
  return {
    focus: of("focus"),
    stability: of("stability"),
    stamina: of("stamina"),
    humanity: of("humanity"),
  };
}

/** A copy of `items`, less one occurrence of each item in `gone`. */
export function without<Item>(items: readonly Item[], gone: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of gone) {
    const index = left.indexOf(item);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}
