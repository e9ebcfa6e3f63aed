import { rule } from "./rule";

export const stringRules = [
  rule(
    "string.ledger",
    "Strings",
    "A String is a hold that one character has on another. Yours on them and theirs on you are counted apart, for NPCs too, and never fall below none.",
  ),
  rule(
    "string.on-pc",
    "A String on a player's character",
    "Once the dice are seen, each one spent shifts a roll between the two of you by a point, your way. One also makes a blow of yours 1 harm worse. Or, at any time: give them a Condition, make them Hold Steady before an action that you name, or offer them 1 experience for a favour.",
    "A refused offer still costs the String.",
  ),
  rule(
    "string.on-npc",
    "A String on an NPC",
    "Once the dice are seen, each one spent is worth a point on a move that you aimed at them, and three points on Manipulate. One also makes a blow of yours 1 harm worse. Or, at any time: give them a Condition, or make them hesitate.",
  ),
  rule(
    "string.by-npc",
    "An NPC's Strings",
    "The MC spends one to put the NPC's action at an Advantage, add 1 harm, give a Condition, offer experience for what the NPC wants, or make a hard move out of nowhere.",
  ),
  rule(
    "string.once-per-scene",
    "One String a move",
    "Each move can win you one String in a scene, however often you make it.",
  ),
  rule(
    "condition.clear",
    "Conditions",
    "A Condition is what people say about you. Some moves remove one, and so does doing something about it.",
    "You say what you did, and it is gone. The MC can put it back.",
    "A character has twelve at most.",
  ),
];

export const harmRules = [
  rule(
    "harm.amount",
    "Harm",
    "Harm runs from 0 to 4. Strings, a gang and a move's options can add to a blow.",
    "An attack deals 1 before those, unless the MC says more.",
  ),
  rule(
    "harm.death",
    "Death",
    "At 4 harm you die, unless you become your Darkest Self or give up all the Strings that you hold. Either erases your harm and leaves you drained.",
    "You can't become your Darkest Self if you already are.",
    "If you die, you make a new character.",
    "An NPC dies when the MC says so. At 4 harm, the MC is asked.",
  ),
  rule(
    "harm.heal",
    "Healing",
    "Time heals nothing. Once in a session you can rest and heal 1, or 2 if somebody looks after you closely.",
  ),
  rule(
    "darkest.script",
    "The Darkest Self",
    "Your Skin's script is shown to everyone, and you play it until its way out comes true.",
    "You say when it has, and the MC can overrule you.",
  ),
  rule(
    "sex-move.trigger",
    "Sex Moves",
    "When two characters are intimate, the scene fades to black, and each one's Sex Move is shown and takes effect. A few have some other trigger.",
    "Every player involved agrees first, in person. No MC, default or standing order can do so for them, and a no stays between the two.",
  ),
  rule(
    "gang.help",
    "Gangs",
    "An advance can give you a gang. It makes demands, and has a trigger that sets it off whatever you want. Manipulate it into helping, and it adds 1 to the rolls that it helps with and 1 to the harm.",
    "Its help lasts for the scene.",
  ),
];

export const experienceRules = [
  rule(
    "xp.highlight",
    "Highlights",
    "Two of your stats are highlighted. Rolling either marks experience, whatever the result.",
    "Each session the MC picks one, and the player with the most Strings on you picks the other. With a tie, or no Strings, the MC picks both. The old pair holds until the new one is complete.",
  ),
  rule(
    "xp.once-per-scene",
    "Once a scene",
    "In one scene, each highlighted stat and each move gives you experience once. An offer that you accept always gives 1.",
  ),
  rule(
    "xp.advance",
    "Advances",
    "Spend 5 experience on an entry from your Skin's list: usually a stat, a move of your Skin or another, or a gang.",
    "What is left over keeps, and each entry is bought once.",
  ),
  rule(
    "season.unlock",
    "The end of a season",
    "The first character to buy a fifth advance opens Season Advances to all. The season ends with the next session, and the MC then starts another or ends the story.",
    "The count starts afresh in a new season, and Season Advances close again.",
  ),
  rule(
    "season.advance",
    "Season Advances",
    "For the usual 5 experience, once in a season: change your Skin, rewrite your Sex Move or your Darkest Self, learn two Growing Up moves, or retire and start again.",
    "A new Skin replaces your moves, one for one, your Sex Move and your Darkest Self, and nothing else.",
    "A retired character becomes an NPC.",
  ),
];
