import { outcome } from "../outcome";
import type { Skin } from "../schema";
import { USUAL_ADVANCES } from "./advances";

export const understudy: Skin = {
  name: "The Understudy",
  pitch:
    "You were somebody's reflection until they looked away. You are better at their life than they ever were.",
  stats: { hot: 1, cold: 1, volatile: -1, dark: -1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "Go On for Them",
      stat: "hot",
      target: "anyone",
      text: "When you wear someone's face among people who know them.",
      strong: {
        ...outcome("For an hour, {you} is {them}."),
        choice: {
          by: "you",
          pick: 2,
          options: [
            outcome("Nobody ever finds out."),
            outcome("{you} hears what was meant for {them}.", { do: "gain-string", who: "you" }),
            outcome("{them} gets the blame.", { do: "condition", who: "them" }),
          ],
        },
      },
      mixed: {
        ...outcome("{you} passes for {them}, a little too well.", {
          do: "gain-string",
          who: "you",
        }),
        choice: {
          by: "you",
          pick: 1,
          options: [
            outcome("Some of it won't come off.", {
              do: "condition",
              who: "you",
              name: "two-faced",
            }),
            outcome("{you} sees no reason to give it back.", { do: "darkest", who: "you" }),
          ],
        },
      },
    },
    {
      form: "trigger",
      name: "Flattering Light",
      target: "anyone",
      text: "When you show someone themselves as they wish they were.",
      result: outcome(
        "{them} likes what {you} reflects.",
        { do: "clear-condition", who: "them" },
        { do: "gain-string", who: "you" },
        { do: "condition", who: "you", name: "nobody in particular" },
      ),
    },
    {
      form: "ability",
      name: "Behind the Glass",
      target: "none",
      text: "You still know people on the other side of every mirror. You may Gaze Into the Abyss with cold.",
      perk: { kind: "stat", move: "gaze", stat: "cold" },
    },
    {
      form: "trigger",
      name: "Off Script",
      target: "none",
      text: "When you want something that the one you copied never would, and say so.",
      result: outcome(
        "{you} says something entirely new.",
        { do: "experience", who: "you" },
        { do: "condition", who: "you", name: "not themselves" },
      ),
    },
    {
      form: "ability",
      name: "Seven Years' Bad Luck",
      target: "none",
      text: "Cracked, you are all edges. As your Darkest Self, add 2 when you Lash Out Physically.",
      perk: { kind: "bonus", move: "lash-out", amount: 2, when: "darkest" },
    },
  ],
  sexMove: outcome(
    "{you} has been seen without a face on, and {them} can hardly picture anybody else's.",
    { do: "cut-string" },
    { do: "gain-string", who: "them" },
  ),
  darkestSelf: {
    script:
      "This life is worn out, and somebody near you is wasting a better one. Learn their walk, answer their messages, and see to it that there is only room for one of you.",
    escape: "Someone tells you from the original, and chooses you.",
  },
  backstory: [
    { text: "{them} knew the original, and likes {you} better.", youGain: 1, theyGain: 1 },
    { text: "{you} has been practising the smile of {them}.", youGain: 1, theyGain: 0 },
  ],
  advances: USUAL_ADVANCES,
};
