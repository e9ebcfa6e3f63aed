import { BASIC_MOVES, type RollMove } from "../rulebook/basic-moves";
import { GROWN_MOVES } from "../rulebook/growing-up";
import { rule, type NamedRule } from "./rule";

function move<Name extends string>(
  name: Name,
  { name: title, text, stat }: RollMove,
  strong: string,
  mixed: string,
  ...rulings: string[]
): NamedRule<Name> {
  return rule(
    name,
    title,
    `${text} Roll with ${stat}. On 10 or more, ${strong}. On 7 to 9, ${mixed}.`,
    ...rulings,
  );
}

export const basicMoves = [
  move(
    "move.turn-on",
    BASIC_MOVES["turn-on"],
    "you gain a String on them",
    "they choose whether to hand you a String, promise what they think you'd like, or yield",
  ),
  move(
    "move.manipulate",
    BASIC_MOVES.manipulate,
    "they go along with it",
    "the MC says what it would take, and they go along if you pay",
  ),
  move(
    "move.shut-down",
    BASIC_MOVES["shut-down"],
    "either they lose a String on you, or you gain one if they have none, or you give them a Condition",
    "you either both lose a String on each other, or both give each other a Condition",
  ),
  move(
    "move.hold-steady",
    BASIC_MOVES["hold-steady"],
    "you stay calm and take one benefit: a Forward in this scene, one Condition fewer, or a question to the MC",
    "you stay calm, and can have one of those benefits only by becoming terrified",
  ),
  move(
    "move.lash-out",
    BASIC_MOVES["lash-out"],
    "you harm them and add one thing: they must Hold Steady to hit back in this scene, you gain a String, or the harm is 1 greater",
    "you harm them and accept one thing: they gain a String, they may deal you 1 harm, or you become your Darkest Self",
    "An NPC who would have to Hold Steady is at a Disadvantage instead.",
  ),
  move(
    "move.run-away",
    BASIC_MOVES["run-away"],
    "you are safe",
    "you escape at a cost that you choose: a scene, new danger, or a String for the one you ran from",
  ),
  move(
    "move.gaze",
    BASIC_MOVES.gaze,
    "the MC gives you visions, and two of these are true: they are clear, they show your task and give a Forward for it, they rid you of a Condition",
    "the visions are either dim and distressing, or clear and leave you drained",
  ),
];

export const grownMoves = [
  move(
    "grown.beautiful",
    GROWN_MOVES.beautiful,
    "choose two from a Forward for them, a Forward for you, one Condition fewer for them, and experience for them",
    "you may offer them 1 experience for a favour",
  ),
  move(
    "grown.call-out",
    GROWN_MOVES["call-out"],
    "either they lose a String on a third person, or they freeze, crumble or walk out",
    "the same, but they give you a Condition",
    "You choose which String they lose.",
  ),
  move(
    "grown.intervene",
    GROWN_MOVES.intervene,
    "you put −2 on their roll (an NPC is at a Disadvantage, or simply fails), give them a Condition, or harm them",
    "they choose between the −2 and going for you instead",
    "An attack that would deal harm waits for each bystander in its scene who has this move and is free to make it. That is a player's move that hits, or an NPC's action.",
    "If they go for you, an attack of theirs that is still open takes you as its target. Otherwise they deal you 1 harm.",
  ),
  move(
    "grown.share-pain",
    GROWN_MOVES["share-pain"],
    "choose two from a Forward to help yourself, a Forward for each listener to help you, and one Condition fewer for you or a listener",
    "choose one",
  ),
];
