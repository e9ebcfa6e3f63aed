import type { CharacterId, SeatId } from "./seats";

/** A card or a die. `code` is the ruleset's own notation ("K♥"); `spoken` is for screen readers. */
export interface Piece {
  code: string;
  spoken: string;
}

export type Word = string | { character: CharacterId } | { seat: SeatId } | { piece: Piece };

/**
 * A sentence as data. Names are filled in when it is read, so old entries follow a rename or a
 * deleted account.
 */
export type Phrase = Word[];

/** A phrase, or a plain string for a sentence with no names in it. */
export type Words = string | Phrase;

export function toPhrase(words: Words): Phrase {
  return typeof words === "string" ? [words] : words;
}

export interface Names {
  seats: Record<SeatId, string>;
  characters: Record<CharacterId, string>;
  /** For a seat or character whose name above has a number to tell it apart: the name as typed. */
  typed?: Record<string, string>;
}

/** Builds a phrase: say`${{ character }} plays ${{ piece }}.` Nested phrases are spliced in. */
export function say(texts: TemplateStringsArray, ...values: (Word | Phrase | number)[]): Phrase {
  const phrase: Phrase = [];
  const add = (word: Word): void => {
    const last = phrase.at(-1);
    if (typeof word === "string" && typeof last === "string") phrase[phrase.length - 1] += word;
    else if (word !== "") phrase.push(word);
  };
  texts.forEach((text, index) => {
    add(text);
    const value = values[index];
    if (Array.isArray(value)) value.forEach(add);
    else if (value !== undefined) add(typeof value === "number" ? String(value) : value);
  });
  return phrase;
}

/** "Ana", "Ana and Bo", "Ana, Bo and Cy". */
export function listOf(items: readonly (Word | Phrase)[], conjunction = "and"): Phrase {
  return items.reduce<Phrase>((list, item, index) => {
    const joint = index === 0 ? "" : index === items.length - 1 ? ` ${conjunction} ` : ", ";
    return say`${list}${joint}${item}`;
  }, []);
}

/** "1 card", "3 cards". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function wordText(word: Word, names: Names): string {
  if (typeof word === "string") return word;
  if ("piece" in word) return word.piece.code;
  if ("seat" in word) return names.seats[word.seat] ?? "Someone";
  return names.characters[word.character] ?? "Someone";
}

/** Adds a word to a text. A name that ends in a stop, as "Sam Jr." does, takes no second one. */
function joined(text: string, word: string): string {
  return /[.!?]$/.test(text) && /^\.(?!\.)/.test(word) ? text + word.slice(1) : text + word;
}

export function phraseText(phrase: Phrase, names: Names): string {
  return phrase.reduce<string>((text, word) => joined(text, wordText(word, names)), "");
}

/** A phrase with its names filled in: runs of text, and the cards or dice between them. */
export type Spelled = (string | Piece)[];

export function spelled(phrase: Phrase, names: Names): Spelled {
  const words: Spelled = [];
  for (const word of phrase) {
    const last = words.at(-1);
    if (typeof word !== "string" && "piece" in word) words.push(word.piece);
    else if (typeof last === "string")
      words[words.length - 1] = joined(last, wordText(word, names));
    else words.push(wordText(word, names));
  }
  return words;
}
