import type { Reference } from "@/lib/engine/ruleset";
import type { ReferenceChapter } from "./chapter";

export const byPost = {
  title: "Playing by post",
  rules: [
    {
      name: "pace.orders",
      title: "Standing orders",
      text: "In a Removal Challenge, players and GM alike can answer the coming steps in advance: which cards to put forward, what the suits they win should mean, what to add to the deck, how much to spend and which outcomes to accept. Nobody else can see your orders, and they end with the Challenge. They never declare your action, agree to a trade or make the essential choice. They spend only for a real gain, never the Memory that would buy a section of Wick, and players with orders pay in turn, richest first. The GM's orders wait for the GM to judge a claim of several Scopes, or a late one. Orders that no longer fit stop, and tell you why.",
    },
    {
      name: "pace.defaults",
      title: "Safe defaults",
      text: "A step with only one answer is taken for you. Every other turn has a safe answer for when its time runs out, which commits you to as little as it can and tries to keep your character in the story. A character who is lost that way is only missing, until you come back and tell what happened. While you are quiet, you are left out of new Challenges.",
    },
    {
      name: "table.seats",
      title: "Joining and leaving",
      text: "A game has one GM and up to eight players, who can join or leave at any time.",
      rulings: [
        "If a player leaves in a Character Challenge, it ends there, and any played cards are banked.",
        "A Removal Challenge goes on without them: the first remaining player in the drawing order takes over the suits that they won. With nobody left, it is called off.",
        "Their character stays in the story until the GM writes them out.",
      ],
    },
    {
      name: "table.corrections",
      title: "Corrections",
      text: "The GM can put right the pool, a player's Memory and Wick, and a character's Scopes and whereabouts, always with a reason that the whole table sees. A correction never draws His notice. You can take back your own last move if it showed nothing, drew nothing and added nothing to the pool.",
    },
  ],
} as const satisfies ReferenceChapter;

export const defaults = [
  {
    kind: "questions",
    turn: "Settle the five questions",
    answer: "They stay open, and the GM can settle them later.",
  },
  {
    kind: "character",
    turn: "Make a character",
    answer: "You stand aside, and can make one whenever you like.",
  },
  { kind: "rate", turn: "Rate a proposed Challenge", answer: "The proposal is set aside." },
  {
    kind: "attempt",
    turn: "Attempt a Character Challenge",
    answer: "You play your Active Card, or give up if you are Exhausted or a Scope is demanded.",
  },
  { kind: "claim", turn: "Rule on a Scope", answer: "It applies." },
  { kind: "short", turn: "Add a card with a Scope", answer: "You stop, and fail." },
  { kind: "keep", turn: "Bank or keep", answer: "Everything played is banked." },
  { kind: "discard", turn: "Discard from a full Bank", answer: "The lowest cards go." },
  {
    kind: "declare",
    turn: "Declare in a Removal Challenge",
    answer:
      "You take the passive stance, offer no cards and are ready. It isn't the essential choice.",
  },
  {
    kind: "offer",
    turn: "Settle on cards for the suits",
    answer: "You are ready with whatever you had offered.",
  },
  { kind: "seal", turn: "Seal the GM's cards", answer: "None are sealed." },
  {
    kind: "condition",
    turn: "Set a condition",
    answer: "The first still free of Succeed/Stay, Fail/Stay, Succeed/Leave and Fail/Leave.",
  },
  {
    kind: "give",
    turn: "Add your cards to the Resolution Deck",
    answer: "The cards whose conditions come first in that same order.",
  },
  {
    kind: "add",
    turn: "Spend Between points on the deck",
    answer: "The GM passes, and every Scope stands.",
  },
  { kind: "remove", turn: "Spend Memory on the deck", answer: "You pass." },
  {
    kind: "accept",
    turn: "Keep a card and accept it",
    answer: "Your best card for staying, with no curse. A character who leaves is only missing.",
  },
  { kind: "trade", turn: "Answer a trade", answer: "You decline." },
  {
    kind: "narrate",
    turn: "Narrate",
    answer: "You pass, and one plain sentence stands in the story.",
  },
  { kind: "last-words", turn: "Give a character their last words", answer: "They go without any." },
  { kind: "joker", turn: "Decide on a red Joker", answer: "It goes to the table." },
  { kind: "notice", turn: "Say what He does", answer: "He ignores them." },
  {
    kind: "write-out",
    turn: "Write a character out",
    answer: "They stay, and their player can ask again.",
  },
  { kind: "choice", turn: "Make the essential choice", answer: "You put it off." },
  { kind: "candle", turn: "Light a candle", answer: "You put it off, and can light it later." },
  { kind: "danger", turn: "Bring on the danger", answer: "No Removal Challenge opens." },
  { kind: "absent", turn: "Settle a seat that holds up the ending", answer: "It stays as it is." },
  { kind: "ending", turn: "Bring the story to its end", answer: "The story goes on." },
] as const satisfies Reference["defaults"];
