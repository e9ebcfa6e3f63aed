import { outcome } from "../outcome";
import type { Skin } from "../schema";
import { USUAL_ADVANCES } from "./advances";

export const patchwork: Skin = {
  name: "The Patchwork",
  pitch:
    "Several grown people went into you, and the department would like its work back. Parts of you still love strangers.",
  stats: { hot: -1, cold: -1, volatile: 1, dark: 1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "These Hands Remember",
      stat: "dark",
      target: "none",
      text: "When you let a part of you do what its first owner knew how to.",
      strong: outcome(
        "Somebody else's skill comes back, and for once {you} feels all of a piece.",
        { do: "forward", who: "you" },
        { do: "clear-condition", who: "you" },
      ),
      mixed: outcome(
        "The skill comes back to {you}, and an old errand with it.",
        { do: "forward", who: "you" },
        { do: "condition", who: "you", name: "half a stranger" },
        { do: "ask-mc" },
      ),
    },
    {
      form: "trigger",
      name: "Needle and Thread",
      target: "anyone",
      text: "When you let someone sew you up.",
      result: outcome(
        "{them} learns where {you} comes apart.",
        { do: "heal", who: "you", amount: 1 },
        { do: "gain-string", who: "them" },
      ),
    },
    {
      form: "roll",
      name: "Loom",
      stat: "volatile",
      target: "npc",
      text: "When you stand up to your full height between an NPC and what they want.",
      strong: outcome(
        "{them} thinks better of crossing {you}.",
        { do: "comply" },
        { do: "disadvantage" },
        { do: "gain-string", who: "you" },
      ),
      mixed: outcome(
        "{them} backs off from {you}, and goes for help.",
        { do: "comply" },
        { do: "advantage" },
      ),
    },
    {
      form: "trigger",
      name: "Your Own Size",
      target: "anyone",
      text: "When someone raises a hand to another, and you put yourself under it.",
      result: outcome(
        "{them} hits {you} instead, and feels what is under the coat.",
        { do: "draw-violence" },
        { do: "gain-string", who: "you" },
      ),
    },
    {
      form: "ability",
      name: "Built to Last",
      target: "none",
      text: "It is only damage. While you have any harm, add 2 when you Hold Steady.",
      perk: { kind: "bonus", move: "hold-steady", amount: 2, when: "harmed" },
    },
    {
      form: "trigger",
      name: "You Have Her Eyes",
      target: "anyone",
      text: "When someone recognises a part of you, and you don't deny it.",
      result: outcome(
        "{them} sees somebody lost in {you}.",
        { do: "gain-string", who: "you" },
        { do: "condition", who: "you", name: "second-hand" },
      ),
    },
  ],
  sexMove: outcome(
    "{you} now has one memory that was never anybody else's, and {them} is in it.",
    { do: "experience", who: "you" },
    { do: "gain-string", who: "them" },
  ),
  darkestSelf: {
    script:
      "There is no you, only a committee of the dead, and each has a score to settle. Go where they pull, and break whatever stands between them and the lives they had.",
    escape: "Someone calls you by your own name, and tells you a thing that is true of you alone.",
  },
  backstory: [
    { text: "The heart in {you} used to beat for {them}.", youGain: 1, theyGain: 2 },
    {
      text: "{you} has seen the name of {them} in the laboratory's register.",
      youGain: 1,
      theyGain: 0,
    },
  ],
  advances: USUAL_ADVANCES,
};
