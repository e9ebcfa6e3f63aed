import { outcome } from "../outcome";
import type { Skin } from "../schema";
import { USUAL_ADVANCES } from "./advances";

export const ember: Skin = {
  name: "The Ember",
  pitch:
    "Something caught in you years ago and never went out. People love to sit near you, for a while.",
  stats: { hot: 1, cold: -1, volatile: 1, dark: -1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "Flare",
      stat: "volatile",
      target: "anyone",
      text: "When you let someone see the fire behind your teeth.",
      strong: outcome(
        "{them} backs away from {you}.",
        { do: "hold-steady" },
        { do: "condition", who: "them", name: "scorched" },
      ),
      mixed: {
        ...outcome("{them} flinches from {you}, and something catches.", { do: "hold-steady" }),
        choice: {
          by: "you",
          pick: 1,
          options: [
            outcome("{them} sees how little say {you} has in it.", {
              do: "gain-string",
              who: "them",
            }),
            outcome("The room starts to burn.", { do: "ask-mc" }),
            outcome("{you} swallows it.", { do: "harm", who: "you", amount: 1 }),
            outcome("{you} lets it out.", { do: "darkest", who: "you" }),
          ],
        },
      },
    },
    {
      form: "trigger",
      name: "Hearth",
      target: "anyone",
      text: "When you sit up all night keeping someone warm, and ask for nothing.",
      result: outcome(
        "{them} thaws, and {you} burns low.",
        { do: "clear-condition", who: "them" },
        { do: "gain-string", who: "you" },
        { do: "condition", who: "you", name: "burnt out" },
      ),
    },
    {
      form: "ability",
      name: "Stoked",
      target: "none",
      text: "Pain is fuel. While you have any harm, add 1 when you Lash Out Physically.",
      perk: { kind: "bonus", move: "lash-out", amount: 1, when: "harmed" },
    },
    {
      form: "trigger",
      name: "Burn the Bridge",
      target: "anyone",
      text: "When you destroy something that someone gave you, where they can see.",
      result: outcome(
        "{you} lets {them} watch it burn.",
        { do: "lose-string", who: "them" },
        { do: "experience", who: "you" },
        { do: "condition", who: "you", name: "dangerous" },
      ),
    },
    {
      form: "ability",
      name: "Scorching",
      target: "none",
      text: "You have never been icy in your life. You may Shut Someone Down with volatile.",
      perk: { kind: "stat", move: "shut-down", stat: "volatile" },
    },
  ],
  sexMove: outcome(
    "{them} carries a little of the fire away, and anyone can see where {you} has been.",
    { do: "forward", who: "them" },
    { do: "condition", who: "them", name: "singed" },
  ),
  darkestSelf: {
    script:
      "You have been careful for years, and nobody has thanked you. Find what you would be sorriest to lose, and put a match to it. Then find the next thing.",
    escape: "Someone holds on to you although it burns them, or there is nothing left to lose.",
  },
  backstory: [
    {
      text: "{them} knows where {you} was on the night the old library burned.",
      youGain: 0,
      theyGain: 2,
    },
    { text: "{them} only got through last winter because of {you}.", youGain: 2, theyGain: 0 },
  ],
  advances: USUAL_ADVANCES,
};
