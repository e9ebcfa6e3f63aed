import { rule } from "./rule";

export const characterRules = [
  rule(
    "skin.sheet",
    "The sheet",
    "A character has a name, a look and a Skin, which is the kind of monster they are. The stats are hot, cold, volatile and dark. The Skin gives moves, a Sex Move and a Darkest Self; play brings harm, experience, Conditions, Forwards, Strings and perhaps a gang.",
  ),
  rule(
    "skin.start",
    "Making a character",
    "Choose a Skin, a name and a look, and then say whom each line of the Skin's backstory is about.",
    "Start from the Skin's stats, add 1 to one of them, and pick as many moves as it says. No stat ever passes 3.",
    "Backstories are asked for when play begins, so that everyone is there to be chosen. They hold nothing up, and wait while you are alone.",
    "A line that you leave about nobody keeps, and you can tie a latecomer into it. A line about everyone takes in each new player's character.",
  ),
  rule(
    "skin.editor",
    "Your own Skins",
    "Vigil comes with six Skins of its own. Anyone at the table can enter another in the editor, or load it from a file, up to twelve in a game. A game keeps its own copy of each Skin that it uses.",
  ),
  rule(
    "skin.custom-move",
    "Skin and Threat moves",
    "Such a move is a trigger with a roll, a trigger with an effect, or an ability. It draws on the same effects as the basic moves, and is resolved in the same way.",
    "A move that needs no dice can be used once in a scene.",
    "An effect that needs a target does nothing without one.",
  ),
];

export const rollingRules = [
  rule(
    "roll.bands",
    "The dice",
    "Roll two dice and add a stat. A total of 10 or more is a strong hit, and 7 to 9 a mixed one. Anything lower is a miss, and the MC says what happens.",
  ),
  rule(
    "roll.cap",
    "The cap",
    "All that you add to the dice comes to +5 at most.",
    "The stat counts toward the cap, and penalties come off before it is applied.",
  ),
  rule(
    "roll.condition",
    "Using a Condition",
    "Say how you turn one of your target's Conditions against them, and add 1.",
    "Only one Condition counts on a roll.",
  ),
  rule(
    "roll.forward",
    "Forwards",
    "A Forward adds 1 to the next roll that it fits, and is used up. Some are for a purpose, and you say when that fits; some last only for a scene.",
    "Several Forwards can count on one roll.",
  ),
  rule(
    "roll.after",
    "Strings on a roll",
    "You see the dice before you spend.",
    "The roller and then the target spend any number, turn about, until someone passes after both have had a chance. Nobody is asked whose Strings could not change the band.",
    "Strings for harm are spent when the harm is dealt.",
    "Intervene's −2 falls on a roll that is still being fought over, and otherwise on the next in that scene.",
    "A forced Hold Steady guards one action in that scene, and no other: the one that the String's spender names, or hitting back. Only a hit clears the way. A roll that is under way waits for it, and comes to nothing on a miss.",
  ),
  rule(
    "roll.limit",
    "A limit on Strings",
    "When you and your target hold Strings on each other, you say with the roll how many you would spend at most. They are spent for you, only to reach a better band, so that nobody waits for your answer. The limit is secret. If the dice as they fall need more than it allows, you are asked there and then.",
  ),
  rule(
    "roll.empty-option",
    "Empty options",
    "Whoever a move names picks among its options, and the MC picks for NPCs.",
    "An option whose effects would change nothing can't be picked, unless they are all like that. A Condition that you would take as its price doesn't count as a change. When that leaves no choice, nobody is asked.",
  ),
  rule(
    "roll.asked",
    "When the MC asks",
    "The MC can ask you for a particular move, and that is how a Threat's moves come into play. You roll it, or decline and do something else.",
  ),
  rule(
    "roll.narrate",
    "Telling the result",
    "After a hit you have a turn to say what it looked like, or the MC has if you are owed an answer. If the roll's last step is someone else's, you needn't wait for it. The turn holds nothing up, and lapses if you make another move.",
  ),
  rule(
    "roll.orders",
    "Standing orders",
    "Say beforehand how far to go with Strings, on your rolls and on rolls against you, and how many to spend at most. An order is secret, and lasts for one roll or for the scene. It spends only what changes the band. If that takes more than it has left, it stops, tells you why, and the turn is yours.",
  ),
];

export const tableRules = [
  rule(
    "scene.bounds",
    "Scenes and sessions",
    "Much can be earned only once in a scene, or done once in a session.",
    "The MC opens and closes both. A player can open a side scene, which the MC closes.",
    "A roll belongs to the scene that its player chooses, or else the newest that they are in. The time in which no scene is open counts as a scene.",
    "A character has one unresolved roll at most, and the MC can void it.",
    "Strings, Conditions and harm are public.",
  ),
  rule(
    "table.safety",
    "Before play",
    "Agree on lines and veils while you make characters. The MC then begins play.",
  ),
  rule(
    "table.seats",
    "Coming and going",
    "A game has an MC and up to eight players, who can join at any time. The character of a retired seat becomes an NPC, and their open rolls are void. A quiet seat is not asked to roll or to highlight.",
  ),
  rule(
    "table.corrections",
    "Corrections",
    "The MC can set Strings, Conditions, harm, experience, stats and the Darkest Self, or give a Forward, with a reason that everyone sees. The MC can also remake a sheet that has the wrong Skin or moves, and remove an NPC who was added by mistake. Anyone can take back their last move, unless it threw dice or revealed something.",
  ),
  rule(
    "table.ending",
    "The end",
    "The MC ends the story. Everyone is asked for an epilogue, and the book closes with the Strings that are still held.",
  ),
];
