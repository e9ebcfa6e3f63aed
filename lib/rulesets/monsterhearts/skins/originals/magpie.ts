import { outcome } from "../outcome";
import type { Skin } from "../schema";
import { USUAL_ADVANCES } from "./advances";

export const magpie: Skin = {
  name: "The Magpie",
  pitch:
    "You take small things: a ring, a laugh, the memory of a good day. You only want to be missed as much.",
  stats: { hot: -1, cold: 1, volatile: 1, dark: -1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "Light Fingers",
      stat: "cold",
      target: "anyone",
      text: "When you steal something from someone that isn't an object.",
      strong: {
        ...outcome("{you} slips something out of {them}."),
        choice: {
          by: "you",
          pick: 1,
          options: [
            outcome("It is a secret.", { do: "gain-string", who: "you" }),
            outcome("It is their nerve.", { do: "hinder" }),
            outcome("It is their hold on somebody else.", { do: "cut-string" }),
          ],
        },
      },
      mixed: outcome(
        "{you} gets a secret out of {them}, who feels it go.",
        { do: "gain-string", who: "you" },
        { do: "condition", who: "you", name: "thief" },
      ),
    },
    {
      form: "trigger",
      name: "Left on the Sill",
      target: "anyone",
      text: "When you give someone a treasure that you stole from somebody else.",
      result: outcome(
        "{you} brings {them} something bright, and waits.",
        { do: "forward", who: "them" },
        { do: "offer" },
      ),
    },
    {
      form: "ability",
      name: "Out of the Window",
      target: "none",
      text: "A few feathers, and an open sash. While you have a Condition, add 2 when you Run Away.",
      perk: { kind: "bonus", move: "run-away", amount: 2, when: "conditioned" },
    },
    {
      form: "ability",
      name: "Everyone Has a Price",
      target: "none",
      text: "You know what people can't do without. You may Manipulate an NPC with cold.",
      perk: { kind: "stat", move: "manipulate", stat: "cold" },
    },
    {
      form: "trigger",
      name: "The Nest",
      target: "anyone",
      text: "When you show someone where you keep it all.",
      result: outcome(
        "{them} sees everything that {you} has taken.",
        { do: "gain-string", who: "them" },
        { do: "clear-condition", who: "you" },
        { do: "experience", who: "you" },
      ),
    },
  ],
  sexMove: outcome(
    "In the morning {you} has something that belongs to {them}, and has left something truer behind.",
    { do: "gain-string", who: "you" },
    { do: "experience", who: "them" },
  ),
  darkestSelf: {
    script:
      "Everyone has more than you, and none of them looks after it. Pick the happiest person you know, and take it from them piece by piece: their things, their friends, their place.",
    escape: "Someone freely gives you what you were about to steal.",
  },
  backstory: [
    { text: "{you} has something that {them} is still searching for.", youGain: 2, theyGain: 0 },
    { text: "{them} once caught {you} at it, and said nothing.", youGain: 0, theyGain: 1 },
  ],
  advances: USUAL_ADVANCES,
};
