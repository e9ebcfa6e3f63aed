import { listOf, say } from "@/lib/engine/phrase";
import { thresholdValue } from "../between/notice";
import { capText } from "../caps";
import { ATTRIBUTE_NAME, attributeOf, pieceOf, shown, SUIT_NAME } from "../cards";
import type { CardEvent } from "../events/cards";
import { cardList, entry, sentence, silent } from "./entry";
import type { Entries } from "./entry";

export const cardEntries: Entries<CardEvent> = {
  "deck-rebuilt": ({ attribute }) =>
    entry(
      "cards.reshuffle",
      say`The discarded ${SUIT_NAME[attribute]} are shuffled into a new deck.`,
    ),
  "cards-dealt": silent,
  "card-turned": silent,
  "pile-cleared": silent,
  "piles-refreshed": ({ character, attributes }) =>
    entry(
      "exhaustion.refresh",
      say`${{ character }} Refreshes ${listOf(attributes.map((one) => ATTRIBUTE_NAME[one]))}.`,
    ),
  "card-fetched": ({ character, card }) =>
    entry(
      "joker.red",
      say`${{ character }} fetches ${shown(card)} as the Active Card in ${ATTRIBUTE_NAME[attributeOf(card)]}.`,
      {
        pieces: [pieceOf(card)],
      },
    ),
  "bank-discarded": ({ character, cards }) =>
    entry("bank.fill", say`${{ character }} discards ${cardList(cards)} from a full Bank.`),
  "cap-set": ({ character, cap }) =>
    cap.voluntary
      ? entry("cap.voluntary", say`${{ character }} takes a cap. ${sentence(capText(cap))}`)
      : entry("cap.limit", say`The GM sets a cap on ${{ character }}. ${sentence(capText(cap))}`),
  "cap-lifted": ({ character, cap }) =>
    entry(
      "cap.limit",
      say`The cap on ${{ character }}'s ${ATTRIBUTE_NAME[cap.attribute]} (${cap.circumstance}) is lifted.`,
    ),
  "jokers-dealt": () => entry("joker.return", ["One Joker is shuffled into each suit's deck."]),
  "joker-found"({ character, attribute, joker }) {
    const where = say`turns up in ${{ character }}'s ${ATTRIBUTE_NAME[attribute]}`;
    const pieces = [pieceOf(joker)];
    return joker === "red-joker"
      ? entry("joker.red", say`A red Joker ${where}.`, { pieces })
      : entry("joker.black", say`A black Joker ${where}, and goes to the GM.`, { pieces });
  },
  "joker-tabled": ({ seat }) =>
    entry("joker.red", say`${{ seat }}'s red Joker goes to the table, for anyone to use.`),
  "joker-spent"({ by: seat, from }) {
    switch (from.place) {
      case "gm":
        return entry("removal.gm-hand", ["The GM spends a black Joker on five more cards."]);
      case "held":
        return entry("joker.red", say`${{ seat }} uses a red Joker.`);
      case "table":
        return entry("joker.table", say`${{ seat }} uses a red Joker from the table.`);
    }
  },
  "gm-deck-rebuilt": () =>
    entry("cards.reshuffle", ["The GM's discards are shuffled into a new deck."]),
  "gm-card-drawn": silent,
  "gm-joker-drawn": ({ joker }) =>
    entry(
      "joker.gm-draw",
      [
        joker === "red-joker"
          ? "The GM draws a red Joker, which goes to the table."
          : "The GM draws a black Joker, keeps it, and draws again.",
      ],
      { pieces: [pieceOf(joker)] },
    ),
  "threshold-drawn": ({ card }) =>
    entry(
      "setup.threshold",
      say`Your secret card is ${shown(card)}: He notices at ${thresholdValue(card)} Between points.`,
      {
        audience: "gm",
        pieces: [pieceOf(card)],
      },
    ),
};
