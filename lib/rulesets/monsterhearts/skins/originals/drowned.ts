import { outcome } from "../outcome";
import type { Skin } from "../schema";
import { USUAL_ADVANCES } from "./advances";

export const drowned: Skin = {
  name: "The Drowned",
  pitch:
    "You were under for forty minutes, and then you walked home. The river thinks of it as a loan.",
  stats: { hot: 1, cold: -1, volatile: -1, dark: 1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "Undertow",
      stat: "dark",
      target: "anyone",
      text: "When you stand too close to someone and say nothing, and let them feel the pull.",
      strong: {
        ...outcome("{them} is out of their depth with {you}.", { do: "gain-string", who: "you" }),
        choice: {
          by: "you",
          pick: 1,
          options: [
            outcome("{them} says something never said to anyone."),
            outcome("{them} can't get a full breath.", {
              do: "condition",
              who: "them",
              name: "breathless",
            }),
          ],
        },
      },
      mixed: {
        ...outcome("{you} and {them} go under together.", { do: "gain-string", who: "you" }),
        choice: {
          by: "you",
          pick: 1,
          options: [
            outcome("{them} pulls {you} back up.", { do: "gain-string", who: "them" }),
            outcome("{you} stays down.", { do: "darkest", who: "you" }),
          ],
        },
      },
    },
    {
      form: "trigger",
      name: "Back to the Water",
      target: "none",
      text: "When you lie underwater for longer than anyone could, it mends you, and tells you what it wants.",
      result: outcome(
        "{you} surfaces whole, with a message.",
        { do: "heal", who: "you", amount: 1 },
        { do: "condition", who: "you", name: "dripping" },
        { do: "ask-mc" },
      ),
    },
    {
      form: "ability",
      name: "The Worst Has Happened",
      target: "none",
      text: "You have already died of fright once. You may Hold Steady with dark.",
      perk: { kind: "stat", move: "hold-steady", stat: "dark" },
    },
    {
      form: "trigger",
      name: "Lifeguard",
      target: "anyone",
      text: "When you get hurt pulling someone out of trouble that they chose.",
      result: outcome(
        "{you} hauls {them} out, and pays for it.",
        { do: "harm", who: "you", amount: 1 },
        { do: "gain-string", who: "you" },
        { do: "experience", who: "you" },
      ),
    },
    {
      form: "ability",
      name: "Everything Washes Up",
      target: "none",
      text: "Whatever this town throws away reaches you in the end. While you have a Condition, add 2 when you Gaze Into the Abyss.",
      perk: { kind: "bonus", move: "gaze", amount: 2, when: "conditioned" },
    },
  ],
  sexMove: outcome(
    "For one night {you} is warm, and {them} dreams of the river.",
    { do: "clear-condition", who: "you" },
    { do: "condition", who: "them", name: "called by the river" },
  ),
  darkestSelf: {
    script:
      "The loan is due, and it needn't be you who pays. It was so quiet down there; anyone you love would be better off. Get them to the water's edge, and don't let go.",
    escape: "Someone goes in after you, knowing what you are.",
  },
  backstory: [
    {
      text: "{them} was on the bank that night, and did not jump in after {you}.",
      youGain: 2,
      theyGain: 0,
    },
    { text: "{them} has noticed that {you} forgets to breathe.", youGain: 0, theyGain: 1 },
  ],
  advances: USUAL_ADVANCES,
};
