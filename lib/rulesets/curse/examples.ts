import type { ExampleRow, Reference, RuleExample } from "@/lib/engine/ruleset";
import { pieceOf, type Card } from "./core/cards";
import { reference } from "./reference";
import { challenges } from "./reference/challenges";
import { removal } from "./reference/removal";

// tests/rulesets/curse/pictured.test.ts plays these cards through the engine.

function cards(label: string, shown: Card[], lit?: number[]): ExampleRow {
  return { label, cells: shown.map(pieceOf), lit };
}

export const characterChallenge: RuleExample = {
  title: "Noor rows for the far bank",
  steps: [
    {
      text: "The river is in flood, and the GM calls for Stamina at difficulty 9. Noor plays the card that is face up on her Stamina pile. It is 3 short.",
      rows: [cards("Plays", ["6♠"])],
    },
    {
      text: "Her Scope, Ferry pilot, allows one more card. She calls the stroke for her passengers, and so adds her Humanity card.",
      rows: [cards("Adds", ["5♥"])],
    },
    {
      text: "Together they are enough, and the boat grounds on the far side.",
      result: { tone: "good", title: "Success", detail: "11 against 9" },
    },
    {
      text: "Both cards go to her Bank, as they would have if she had failed. With a third she can face real danger.",
      rows: [cards("Bank", ["6♠", "5♥"])],
    },
  ],
};

export const removalChallenge: RuleExample = {
  title: "Noor holds the ferry against Them",
  steps: [
    {
      text: "They rise from under the jetty. Noor stands and fights: she lights a candle. Each side seals one card of each suit, hers from her Bank and her face-up cards. The higher card wins its suit.",
      rows: [
        cards("Noor", ["9♦", "Q♣", "6♠", "5♥"], [1, 3]),
        cards("GM", ["K♦", "8♣", "10♠", "3♥"], [0, 2]),
      ],
    },
    {
      text: "Each suit's winner says what it will mean, best card first. So the GM's king chooses, and then Noor's queen.",
      rows: [
        cards("Winner", ["K♦", "Q♣", "10♠", "5♥"]),
        { label: "Means", cells: ["Fail/Leave", "Succeed/Stay", "Succeed/Leave", "Fail/Stay"] },
      ],
    },
    {
      text: "The Resolution Deck starts with four aces. Noor wants a club, so the two cards that she adds are clubs. Neither side spends points to change it.",
      rows: [cards("Deck", ["A♦", "A♠", "A♥", "A♣", "4♣", "7♣"], [4, 5])],
    },
    {
      text: "She draws one card, and another for her Scope. The diamond would take her out of the story. She keeps the club.",
      rows: [cards("Draws", ["A♦", "7♣"], [1])],
    },
    {
      text: "The ferry gets away with Noor on it. She won clubs, so her player tells how.",
      result: { tone: "good", title: "Succeed/Stay", detail: "1 section of Wick" },
    },
  ],
};

const EXAMPLES: Record<string, RuleExample> = {
  [challenges.title]: characterChallenge,
  [removal.title]: removalChallenge,
};

/** The reference with its examples. They need `core/`, which takes its rules' names from `reference/`. */
export const picturedReference: Reference = {
  ...reference,
  chapters: reference.chapters.map((chapter) => ({ ...chapter, example: EXAMPLES[chapter.title] })),
};
