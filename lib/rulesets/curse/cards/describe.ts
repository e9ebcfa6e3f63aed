import { clause, sentence } from "@/lib/engine/labels";
import { listOf, say } from "@/lib/engine/phrase";
import { capText } from "../core/caps";
import { ATTRIBUTE_NAME, pieceOf, SUIT_NAME } from "../core/cards";
import type { Describers } from "../core/chapter";
import { entry, silent } from "../core/entries";
import type { CardEvent } from "./events";

export const describers: Describers<CardEvent> = {
  "deck-rebuilt": ({ attribute }) =>
    entry(
      "cards.reshuffle",
      say`The discarded ${SUIT_NAME[attribute]} are shuffled into a new deck.`,
    ),
  "cards-dealt": silent,
  "card-turned": silent,
  "joker-found"({ character, attribute, joker }) {
    const where = say`turns up in ${{ character }}'s ${ATTRIBUTE_NAME[attribute]}`;
    const pieces = [pieceOf(joker)];
    return joker === "red-joker"
      ? entry("joker.red", say`A red Joker ${where}.`, { pieces })
      : entry("joker.black", say`A black Joker ${where}, and goes to the GM.`, { pieces });
  },
  "pile-cleared": silent,
  "piles-refreshed": ({ character, attributes }) =>
    entry(
      "exhaustion.refresh",
      say`${{ character }} Refreshes ${listOf(attributes.map((one) => ATTRIBUTE_NAME[one]))}.`,
    ),
  "cap-set": ({ character, cap }) =>
    cap.voluntary
      ? entry("cap.voluntary", say`${{ character }} takes a cap. ${sentence(capText(cap))}`)
      : entry("cap.limit", say`The GM sets a cap on ${{ character }}. ${sentence(capText(cap))}`),
  "cap-lifted": ({ character, cap }) =>
    entry(
      "cap.limit",
      say`The cap on ${{ character }}'s ${ATTRIBUTE_NAME[cap.attribute]} (${clause(cap.circumstance)}) is lifted.`,
    ),
};
