import type { ReferenceChapter } from "./chapter";

export const cards = {
  title: "Cards",
  rules: [
    {
      name: "cards.decks",
      title: "The decks",
      text: "Each Attribute has its own suit and its own shared deck: diamonds for Focus, clubs for Stability, spades for Stamina, hearts for Humanity. A suit's deck holds every rank from 2 to king twice over, and hides one Joker; two of those four Jokers are red and two black. The aces, eight of them, are saved for Removal Challenges. The GM has an ordinary pack with one Joker of each colour. That makes 162 cards.",
    },
    {
      name: "cards.values",
      title: "What cards count",
      text: "A number card counts its number. The jack is 11, the queen 12, the king 13 and the ace 14.",
    },
    {
      name: "cards.reshuffle",
      title: "When a deck runs out",
      text: "Decks are small, and a large table will get through them.",
      rulings: [
        "Its discards become the new deck. Should even those not be enough, you get the cards that there are.",
        "You can't Refresh, and so pay nothing, when there isn't a single card to deal you.",
      ],
    },
    {
      name: "cards.clear-pile",
      title: "Clearing a pile",
      text: "A pile is cleared when you Refresh it early, or when its character leaves.",
      rulings: [
        "The face-up card goes to the discards. The others return to their deck without anyone seeing them.",
      ],
    },
    {
      name: "cards.secrets",
      title: "Who sees what",
      text: "Anyone can see Active Cards, the size of each pile, Banks, discards, Memory points, the Between pool, Jokers that have turned up and the contents of the Resolution Deck. The GM alone sees the threshold, the GM's own hand and sealed cards, and a hidden difficulty. The players alone see which cards they have put forward for the suits. No one at all can see a face-down card or what a deck will deal next.",
    },
  ],
} as const satisfies ReferenceChapter;

export const setup = {
  title: "Setting up",
  rules: [
    {
      name: "setup.questions",
      title: "The five questions",
      text: "Together you decide where the story opens, what has just taken place, how your people obey His law, how they disobey it, and what they are trying to achieve. Players suggest answers and the GM has the last word. Characters can be made before, during or after. The game begins by itself once there are five answers and one character.",
    },
    {
      name: "setup.wick",
      title: "The length of the Wick",
      text: "Every player has a candle, which can be lit only when its Wick is complete. The Wick sets the length of the story.",
      options: ["One section, for a single story (the default), or any number up to 20."],
    },
    {
      name: "setup.threshold",
      title: "His threshold",
      text: "As play begins the GM takes one card in secret. It says how many Between points it takes to draw His eye, with court cards worth 10. Nobody starts with any points.",
      rulings: [
        "An ace is worth 10 too. A Joker doesn't count: it goes back, and the GM takes another card.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;

export const characters = {
  title: "Characters",
  rules: [
    {
      name: "character.attributes",
      title: "Attributes",
      text: "Share out 10 points, no fewer than 1 and no more than 5 to each Attribute. Focus is for knowing, reasoning, planning and finding your way in the Between. Stability is for keeping your nerve and for Opening. Stamina is for the body. Humanity is for other people.",
    },
    {
      name: "character.opener",
      title: "Openers",
      text: "You may make your character an Opener. That uses one of their Scopes, and takes a point off the Humanity that you gave them.",
      rulings: [
        "Give an Opener 2 Humanity or more, so that some is left.",
        "Nobody becomes an Opener after they are made.",
      ],
    },
    {
      name: "character.scopes",
      title: "Scopes",
      text: "A Scope is a few words on why your character is good at things: “Army medic”, “Raised by gamblers”. Start with one or more. You can add others in play, up to five in all.",
      rulings: ["Once the game has begun, a Scope stays as it was written."],
    },
    {
      name: "character.history",
      title: "Name and history",
      text: "Name your character and write a little of their past. It helps to say how old they are, who was taken from them, what they long for from before, and what binds them to the rest. The GM names NPCs in the same way.",
    },
    {
      name: "character.deal",
      title: "Piles and Active Cards",
      text: "Each Attribute is a pile with one card for each of its points. Only the top card shows, and that is the Active Card. Once it is gone the next is turned over, though a Character Challenge first waits for you to bank or keep what you played.",
    },
    {
      name: "character.replace",
      title: "Losing a character",
      text: "When your character leaves the story their cards go too. Make someone new, or step into the shoes of an NPC who is still alive; either way you get new piles and no Bank, and the GM writes you in. Your Memory points, your Wick and your essential choice are yours, and stay with you.",
      rulings: [
        "If you ask, or if you have left the game, the GM can take your character out of the story with no Challenge. It moves no points.",
        "Someone who joins late begins with no Memory or Wick, and sits out any Challenge already under way.",
      ],
    },
  ],
} as const satisfies ReferenceChapter;
