import type { ReactNode } from "react";
import { spelled, type Names, type Phrase, type Spelled } from "@/lib/engine/phrase";
import { InlinePiece } from "./piece";

/** A phrase, with its names filled in and its cards drawn. */
export function Say({ phrase, names }: { phrase: Phrase; names: Names }) {
  return sentence(spelled(phrase, names));
}

export function sentence(words: Spelled): ReactNode {
  return words.map((word, index) =>
    typeof word === "string" ? word : <InlinePiece key={index} piece={word} />,
  );
}
