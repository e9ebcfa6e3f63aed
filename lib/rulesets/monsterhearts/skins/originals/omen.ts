import { outcome } from "../outcome";
import type { Skin } from "../schema";
import { USUAL_ADVANCES } from "./advances";

export const omen: Skin = {
  name: "The Omen",
  pitch: "You turn up just before it happens. You have never been sure that you aren't the reason.",
  stats: { hot: -1, cold: 1, volatile: -1, dark: 1 },
  picks: 2,
  moves: [
    {
      form: "roll",
      name: "Foretell",
      stat: "dark",
      target: "anyone",
      text: "When you tell someone the bad thing that is coming for them.",
      strong: {
        ...outcome("{you} tells {them} what is coming.", { do: "ask-mc" }),
        choice: {
          by: "them",
          pick: 1,
          options: [
            outcome(
              "{them} believes it.",
              { do: "gain-string", who: "you" },
              { do: "forward", who: "them", purpose: "escape what was foretold" },
            ),
            outcome("{them} laughs it off.", { do: "condition", who: "them", name: "doomed" }),
          ],
        },
      },
      mixed: outcome(
        "{you} warns {them}, and it sounds like a threat.",
        { do: "condition", who: "them", name: "doomed" },
        { do: "condition", who: "you", name: "bad luck" },
      ),
    },
    {
      form: "trigger",
      name: "Told You So",
      target: "anyone",
      text: "When someone gets hurt just as you said they would.",
      result: outcome(
        "{them} remembers what {you} said.",
        { do: "gain-string", who: "you" },
        { do: "experience", who: "you" },
      ),
    },
    {
      form: "trigger",
      name: "Meant for You",
      target: "anyone",
      text: "When you stand where someone else's misfortune is about to land.",
      result: outcome(
        "It was meant for {them}, and it finds {you}.",
        { do: "heal", who: "them", amount: 1 },
        { do: "harm", who: "you", amount: 1 },
        { do: "gain-string", who: "you" },
      ),
    },
    {
      form: "ability",
      name: "Reputation",
      target: "none",
      text: "Let them talk. While you have a Condition, add 1 when you Shut Someone Down.",
      perk: { kind: "bonus", move: "shut-down", amount: 1, when: "conditioned" },
    },
    {
      form: "ability",
      name: "Already Leaving",
      target: "none",
      text: "You had your coat on before it started. You may Run Away with dark.",
      perk: { kind: "stat", move: "run-away", stat: "dark" },
    },
  ],
  sexMove: {
    trigger: "When you fall asleep beside someone.",
    ...outcome(
      "{you} dreams how it ends for {them}.",
      { do: "forward", who: "you", purpose: "prevent what you dreamed" },
      { do: "gain-string", who: "them" },
      { do: "ask-mc" },
    ),
  },
  darkestSelf: {
    script:
      "It is going to happen anyway, and the waiting is the cruel part. Tell everyone the worst that you have seen for them, and then help it along.",
    escape: "Something that you foretold fails to happen, because somebody chose otherwise.",
  },
  backstory: [
    { text: "{you} warned {them} once, and was right.", youGain: 2, theyGain: 0 },
    {
      text: "{them} is the only one for whom {you} can see nothing at all.",
      youGain: 0,
      theyGain: 2,
    },
  ],
  advances: USUAL_ADVANCES,
};
