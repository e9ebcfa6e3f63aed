import type { Guide } from "@/lib/engine/guide";
import type { Event, SentMove } from "../chapters";
import type { State } from "../core/state";
import { diePiece } from "../rolling/dice";
import { beats, hasConfessed, isAnsweringHer, lastBand } from "./beats";
import { CORAL, IDRIS, MC, YOU, type Stage } from "./cast";
import { opening } from "./opening";

/** The MC's answers to moves that the newcomer makes unasked, by the kind of turn. */
const ASIDES: Record<string, string> = {
  miss: "It goes wrong, and everybody sees. In the window, she is smiling before you are.",
  "hard-move": "In the window, she takes a step closer.",
  narrate:
    "Every bright thing in the kitchen shows you the same: a clock at midnight, and one of you left.",
  price: "“One evening a week,” she mouths. “And Coral.”",
};

const SWAPPED =
  "Whatever you meant to say, it comes out in her voice. She smiles, and takes your wrist, and the two of you turn about like people passing in a corridor.";

function coralsEpilogue(stage: Stage): string {
  const isInGlass = lastBand(stage) === "miss";
  if (hasConfessed(stage)) {
    return isInGlass
      ? "Coral knows which one she has got. Every night she stands a candle by the kitchen window, and tells it about her day."
      : "Coral doesn’t speak to you for nine days. On the tenth there is a cake outside your door, with one candle in it.";
  }
  return isInGlass
    ? "Coral can’t say what has changed. Nell has stopped listening again, that’s all. She finds herself lingering by shop windows."
    : "Coral never asks again. She is as warm as ever, and she has started to notice which side you part your hair.";
}

export const monsterheartsGuide: Guide<State, SentMove, Event> = {
  inPlay:
    "Played with two dice. It is a melodrama of secrets, wanting and bad decisions, in which a failed roll makes the story better. Every character is an adult.",
  pieces: [diePiece(3), diePiece(6)],
  blurb: "You used to be her reflection. Tonight is her birthday, and she wants her life back.",
  minutes: 4,
  edition: 1,
  opening,
  newcomer: YOU,
  beats,
  answer({ kind, seat }, stage) {
    if (seat !== stage.seat(MC)) return undefined;
    return { body: kind === "miss" && isAnsweringHer(stage) ? SWAPPED : ASIDES[kind] };
  },
  epilogues: (stage) => ({
    [IDRIS]:
      "Idris takes his coat off at last, and washes up. It is not how he saw it. It never quite is.",
    [CORAL]: coralsEpilogue(stage),
  }),
};
