import { outcome } from "../skins/outcome";
import type { RollMove } from "./basic-moves";

export const GROWN_MOVE_IDS = ["beautiful", "call-out", "intervene", "share-pain"] as const;
export type GrownMoveId = (typeof GROWN_MOVE_IDS)[number];

const CALLED_OUT = [
  outcome("{them} loses some hold on somebody else.", { do: "cut-string" }),
  outcome("{them} freezes, breaks down or leaves."),
];

const SHARED = [
  outcome("{you} can see a way to go on.", { do: "forward", who: "you", purpose: "help yourself" }),
  outcome("Those who listened want to help {you}.", {
    do: "forward",
    who: "them",
    purpose: "help the one who shared their pain",
  }),
  outcome("Somebody in the room feels lighter.", { do: "clear-condition", who: "either" }),
];

const HINDERED = outcome("{them} is thrown off.", { do: "hinder" });
const FOILED = outcome("{them} fails outright.", { do: "foil" });

export const GROWN_MOVES: Record<GrownMoveId, RollMove> = {
  beautiful: {
    form: "roll",
    name: "Make Others Feel Beautiful",
    text: "When you show someone the best of themselves.",
    stat: "hot",
    target: "anyone",
    strong: {
      ...outcome("{you} makes {them} feel beautiful."),
      choice: {
        by: "you",
        pick: 2,
        options: [
          outcome("{them} walks a little taller.", { do: "forward", who: "them" }),
          outcome("So does {you}.", { do: "forward", who: "you" }),
          outcome("{them} lets something go.", { do: "clear-condition", who: "them" }),
          outcome("{them} learns from it.", { do: "experience", who: "them" }),
        ],
      },
    },
    mixed: {
      ...outcome("{them} almost believes {you}."),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("{you} asks for nothing."),
          outcome("{you} asks something of {them}.", { do: "offer" }),
        ],
      },
    },
  },
  "call-out": {
    form: "roll",
    name: "Call People On Their Shit",
    text: "When you say out loud what someone has been doing.",
    stat: "cold",
    target: "anyone",
    strong: {
      ...outcome("{you} tells {them} the truth."),
      choice: { by: "you", pick: 1, options: CALLED_OUT },
    },
    mixed: {
      ...outcome("{you} tells {them} the truth, and hears some in return.", {
        do: "condition",
        who: "you",
      }),
      choice: { by: "you", pick: 1, options: CALLED_OUT },
    },
  },
  intervene: {
    form: "roll",
    name: "Intervene Against an Act of Violence",
    text: "When you step in to stop someone hurting another. Aim it at the attacker.",
    stat: "volatile",
    target: "anyone",
    strong: {
      ...outcome("{you} gets in the way of {them}."),
      choice: {
        by: "you",
        pick: 1,
        options: [
          HINDERED,
          outcome("Everyone sees {them} for what they are.", { do: "condition", who: "them" }),
          outcome("{you} hurts {them}.", { do: "harm", who: "them", amount: 1 }),
          FOILED,
        ],
      },
    },
    mixed: {
      ...outcome("{you} steps in front of {them}."),
      choice: {
        by: "them",
        pick: 1,
        options: [
          HINDERED,
          outcome("{them} turns on {you} instead.", { do: "draw-violence" }),
          FOILED,
        ],
      },
    },
  },
  "share-pain": {
    form: "roll",
    name: "Share Your Pain",
    text: "When you tell others what it has really been like.",
    stat: "dark",
    target: "listeners",
    strong: {
      ...outcome("{you} says where it hurts, and is heard."),
      choice: { by: "you", pick: 2, options: SHARED },
    },
    mixed: {
      ...outcome("{you} gets some of it said."),
      choice: { by: "you", pick: 1, options: SHARED },
    },
  },
};
