import { say } from "@/lib/engine/phrase";
import { ATTRIBUTE_NAME, attributeOf, pieceOf, shown } from "../core/cards";
import type { Describers } from "../core/chapter";
import { entry } from "../core/entries";
import type { JokerEvent } from "./events";

export const describers: Describers<JokerEvent> = {
  "jokers-dealt": () => entry("joker.return", ["One Joker is shuffled into each suit's deck."]),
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
  "card-fetched": ({ character, card }) =>
    entry(
      "joker.red",
      say`${{ character }} fetches ${shown(card)} as the Active Card in ${ATTRIBUTE_NAME[attributeOf(card)]}.`,
      {
        pieces: [pieceOf(card)],
      },
    ),
};
