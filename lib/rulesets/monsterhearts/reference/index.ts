import type { Reference } from "@/lib/engine/ruleset";
import { deskRules } from "./desk";
import { basicMoves, grownMoves } from "./moves";
import { characterRules, rollingRules, tableRules } from "./play";
import { experienceRules, harmRules, stringRules } from "./sheet";

export const SAFE_DEFAULTS = [
  ["character", "Make a character", "Put off. You can still make one at any time."],
  ["begin", "Begin play", "Play begins."],
  ["backstory", "Settle a backstory, or tie someone into it", "Put off, with no Strings dealt."],
  ["highlight", "Highlight a stat", "A stat that is highlighted already, else the first free one."],
  ["roll", "Make the move that the MC asks for", "Declined."],
  ["strings", "Spend Strings on a roll", "None are spent."],
  ["steady", "Hold Steady in the middle of a roll", "It is rolled, with no Strings."],
  ["intervene", "Step in against a player's attack", "You stand by."],
  ["step-in", "Step in against an NPC's attack", "You stand by."],
  ["price", "Name an NPC's price", "Left unsaid; the player still chooses."],
  ["pick", "Pick from a move's options", "The first open ones. Never yielding, or paying a price."],
  ["name-condition", "Name a Condition", "“Shaken”, or a word as mild."],
  ["pick-condition", "Remove a Condition", "The oldest."],
  ["pick-string", "Pick a String to be lost", "The oldest."],
  ["harm", "Say how hard you hit", "No Strings are added, and you hold back if you may."],
  ["miss", "Answer a miss", "A hard move with no effect on any sheet."],
  ["hard-move", "Make the hard move that a String bought", "One with no effect on any sheet."],
  ["narrate", "Narrate a result", "The rules' own sentence stands."],
  ["offer", "Answer an offer of experience", "Refused."],
  [
    "death",
    "Decide whether you die",
    "You live, as your Darkest Self; if you are that already, without your Strings.",
  ],
  ["npc-death", "Decide whether an NPC dies", "They live."],
  ["intimacy", "Say yes or no to a Sex Move", "No."],
  ["advance", "Pick an advance", "Put off. The experience keeps."],
  ["twist", "Add to an Advantage or Disadvantage", "The first on the list."],
  ["season", "Start another season, or end the story", "The story goes on."],
] as const satisfies [kind: string, turn: string, answer: string][];

export const REFERENCE_CHAPTERS = [
  { title: "Characters and Skins", rules: characterRules },
  { title: "Rolling", rules: rollingRules },
  { title: "Basic moves", rules: basicMoves },
  { title: "Growing Up moves", rules: grownMoves },
  { title: "Strings and Conditions", rules: stringRules },
  { title: "Harm, the Darkest Self and Sex Moves", rules: harmRules },
  { title: "Experience and Seasons", rules: experienceRules },
  { title: "The MC's desk", rules: deskRules },
  { title: "At the table", rules: tableRules },
];

export const reference: Reference = {
  introduction: [
    "This is a game of monsters who pass as people, and of the holds that they get on one another. This page explains the mechanics of its first edition in our own words, and where that is silent a marked ruling says what Vigil does. It is no substitute for the book, and its Skins are not here: enter those that you own, or play ours.",
    "In Vigil every character is an adult, and the samples are set at a college. Intimate scenes fade to black: a Sex Move is a trigger with an effect on the sheets, and nothing more. The game master is called the MC, and never rolls.",
  ],
  firstGame: [
    {
      title: "Agree on lines and veils",
      text: "This game goes for the soft places. Before anything else, say what stays out of the story and what happens off the page. Anyone can add to the list, unnamed, at any time.",
    },
    {
      title: "Pick a Skin",
      text: "Take the one whose trouble you would enjoy. Everyone makes a character at once; then the MC begins play, and your backstories deal the first Strings.",
    },
    {
      title: "Start in a crowded room",
      text: "A seminar, a dinner, a party: somewhere that nobody can leave politely. Write what your character does, and when that is a move, pick it and roll in the same post.",
    },
    {
      title: "Spend your Strings",
      text: "They are no use at the end. Roll your highlighted stats, take the offers, and let the misses land. If you can't look in often, set a standing order, so that nobody waits for you.",
    },
    {
      title: "End a session every week or two",
      text: "That brings new highlights and another chance to rest, and is how a season comes to its end.",
    },
  ],
  chapters: REFERENCE_CHAPTERS,
  defaults: SAFE_DEFAULTS.map(([kind, turn, answer]) => ({ kind, turn, answer })),
};
