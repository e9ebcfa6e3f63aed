import type { ReferenceChapter } from "./chapter";

export const memory = {
  title: "Memory points",
  rules: [
    {
      name: "memory.scope",
      title: "Revealing a Scope",
      text: "Add a Scope during play and you earn a Memory point. You can do it at the very moment that you need it, in either kind of Challenge. The Scopes that you start with earn nothing.",
    },
    {
      name: "memory.conversation",
      title: "Remembering the fallen",
      text: "Talk in character, together or alone, about a player's character who has left the story or an NPC whose death was part of it. People lost before the story began don't count. Take as long as you like.",
      rulings: [
        "Each loss opens one conversation, and invites every player who has a character. Nobody is asked to mourn in the voice of the one who is gone.",
        "A death is told, and its player has last words, before they are asked for a new character. They may make one sooner.",
      ],
    },
    {
      name: "memory.award",
      title: "Earning points",
      text: "You earn a point for each telling detail that really came up in play, and a point for a question that brings such details out of someone else. Making things up earns nothing, and neither does reciting a list. Mark the words in your post to claim them, citing the earlier post if you can. The GM reads every remembrance, marked or not, and grants, adjusts or turns down each claim, once.",
      rulings: ["The waiting claims of a seat that is retired lapse."],
    },
    {
      name: "memory.object",
      title: "Objecting",
      text: "If it was your character and you think that a detail never happened, say so. The GM reads your objection with the claim, and rules.",
      rulings: ["The GM can take back points already given, though nobody goes below zero."],
    },
    {
      name: "memory.spend",
      title: "Spending points",
      text: "One point keeps a card, Refreshes an Attribute or takes a card out of a Resolution Deck. Five fill a section of Wick.",
      rulings: [
        "You gain no more Wick, by any means, when it is complete or when you have made the essential choice.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;

export const choice = {
  title: "The essential choice",
  rules: [
    {
      name: "choice.curse",
      title: "Cursing the darkness",
      text: "You can give in and accept His world whenever you like. It takes nothing.",
    },
    {
      name: "choice.candle",
      title: "Lighting a candle",
      text: "With a complete Wick, you can choose to stand against Him. Whichever way you choose, you choose once, and it holds for all the characters that you go on to play.",
      rulings: [
        "You are invited to light it as soon as your Wick is complete, or your Memory would buy the rest. Buying and lighting are then one step.",
      ],
    },
    {
      name: "choice.ending",
      title: "The ending",
      text: "The group can't reach its goal while any player has yet to choose. When the end is near, the GM can ask the undecided to make up their minds.",
      rulings: [
        "The GM can close the story as a failure at any point.",
        "A retired seat doesn't hold up the ending. An empty or quiet one does, until the GM retires it or gives it to someone new.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;
