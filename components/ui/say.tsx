import { wordText, type Names, type Phrase } from "@/lib/engine/phrase";
import { InlinePiece } from "./piece";

/** A phrase, with its names filled in and its cards drawn. */
export function Say({ phrase, names }: { phrase: Phrase; names: Names }) {
  return phrase.map((word, index) =>
    typeof word !== "string" && "piece" in word ? (
      <InlinePiece key={index} piece={word.piece} />
    ) : (
      wordText(word, names)
    ),
  );
}
