import type { Reference } from "@/lib/engine/ruleset";
import { between, jokers } from "./between";
import { challenges } from "./challenges";
import { cards, characters, setup } from "./foundations";
import { choice, memory } from "./memory";
import { byPost, defaults } from "./post";
import { removal } from "./removal";

export const reference = {
  introduction: [
    "These pages follow the game's third playtest version (2010), retold in Vigil's own words. Where the game is silent or disagrees with itself, a marked ruling says what Vigil does.",
    "It began in 2012. The powerful disappeared, their palaces and temples came down, and a voice spoke out of every shadow at once. He wiped Jerusalem from the earth and laid down a single law: believe in no creed, party, market or tribe, and take care of one another. Whoever breaks it is visited by Them, the things that climb out of the dark.",
    "That was ten years and three billion lives ago. No one has learned who He is. What They look like, and how much of the old world still runs, is for your table to say. Behind the shadows lies the Between, a lightless plain on which every place you know is a few steps off. A few people, the Openers, can make a way into it. They can't.",
    "You play survivors who have found something worth the risk. Expect to lose some of them. The game is about those losses: what the living remember of the dead is what keeps them going.",
  ],
  firstGame: [
    {
      title: "Answer five questions",
      text: "Keep each answer to a few sentences, and pick a goal that you could reach in a handful of scenes. Leave the Wick at one section. Make characters meanwhile, with only one or two Scopes each: the rest earn Memory points later.",
    },
    {
      title: "Fill the Banks",
      text: "GM: open with trouble, and challenge everyone in the same post, three Challenges in a row. Each card played is banked, and three banked cards make a character ready for real danger.",
    },
    {
      title: "Let someone die early",
      text: "GM: add an NPC, give them a few small, particular habits in your first posts, and then record their death. The players now have somebody to remember, and can earn Memory points in the first week.",
    },
    {
      title: "Face a Removal Challenge",
      text: "Open one when the Banks are full. Everybody should pick standing orders as they declare: it then takes about three days instead of eleven.",
    },
    {
      title: "Remember, and choose",
      text: "After a loss, slow down and talk about it in character. When every player has lit a candle or cursed the darkness, the goal is within reach.",
    },
  ],
  chapters: [
    cards,
    setup,
    characters,
    challenges,
    removal,
    memory,
    between,
    jokers,
    choice,
    byPost,
  ],
  defaults,
} satisfies Reference;
