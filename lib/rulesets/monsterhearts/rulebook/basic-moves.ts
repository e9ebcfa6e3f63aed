import type { BasicMoveId } from "../skins/basic-move-ids";
import { outcome } from "../skins/outcome";
import type { CustomMove, Effect } from "../skins/schema";

export type RollMove = Extract<CustomMove, { form: "roll" }>;

const HARM: Effect = { do: "harm", who: "them", amount: 1 };
const ASK_MC: Effect = { do: "ask-mc" };
const YOU_GAIN: Effect = { do: "gain-string", who: "you" };
const THEY_GAIN: Effect = { do: "gain-string", who: "them" };
const CLEAR: Effect = { do: "clear-condition", who: "you" };

const STEADIED = [
  outcome("{you} is ready for what comes next.", { do: "forward", who: "you", scene: true }),
  outcome("{you} shakes something off.", CLEAR),
  outcome("{you} takes a hard look at the situation.", ASK_MC),
];

const TERRIFIED = STEADIED.map(({ text, effects }) =>
  outcome(text.replace(/\.$/, ", but is terrified."), ...effects, {
    do: "condition",
    who: "you",
    name: "terrified",
  }),
);

export const BASIC_MOVES: Record<BasicMoveId, RollMove> = {
  "turn-on": {
    form: "roll",
    name: "Turn Someone On",
    text: "When you make someone want you.",
    stat: "hot",
    target: "anyone",
    strong: outcome("{you} gets under the skin of {them}.", YOU_GAIN),
    mixed: {
      ...outcome("{them} feels the pull of {you}."),
      choice: {
        by: "them",
        pick: 1,
        options: [
          outcome("{them} lets {you} see the effect it has.", YOU_GAIN),
          outcome("{them} makes a promise, hoping to please {you}."),
          outcome("{them} yields to {you}."),
        ],
      },
    },
  },
  manipulate: {
    form: "roll",
    name: "Manipulate an NPC",
    text: "When you work on an NPC with a bribe, a threat or a reason.",
    stat: "hot",
    target: "npc",
    strong: outcome("Given a reason, {them} does what {you} wants.", { do: "comply" }),
    mixed: {
      ...outcome("{them} will do what {you} wants, at a price.", { do: "price" }),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("{you} won't pay it."),
          outcome("{you} pays, and {them} goes along.", { do: "comply" }),
        ],
      },
    },
  },
  "shut-down": {
    form: "roll",
    name: "Shut Someone Down",
    text: "When you cut someone down to size.",
    stat: "cold",
    target: "anyone",
    strong: {
      ...outcome("{you} leaves {them} with nothing to say."),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("{them} loses some hold on {you}.", { do: "lose-string", who: "them" }),
          outcome("{you} comes away with the upper hand.", { do: "seize-string" }),
          outcome("It sticks to {them}.", { do: "condition", who: "them" }),
        ],
      },
    },
    mixed: {
      ...outcome("{you} cuts {them} down, and does not get away clean."),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome(
            "{you} and {them} matter a little less to each other.",
            { do: "lose-string", who: "you" },
            { do: "lose-string", who: "them" },
          ),
          outcome(
            "{you} and {them} each say something that sticks.",
            { do: "condition", who: "them" },
            { do: "condition", who: "you" },
          ),
        ],
      },
    },
  },
  "hold-steady": {
    form: "roll",
    name: "Hold Steady",
    text: "When fear or tension has you, and you try to keep your head.",
    stat: "cold",
    target: "none",
    strong: { ...outcome("{you} keeps cool."), choice: { by: "you", pick: 1, options: STEADIED } },
    mixed: {
      ...outcome("{you} holds on, just."),
      choice: {
        by: "you",
        pick: 1,
        options: [outcome("{you} keeps cool, and that is all."), ...TERRIFIED],
      },
    },
  },
  "lash-out": {
    form: "roll",
    name: "Lash Out Physically",
    text: "When you go for someone, meaning to hurt.",
    stat: "volatile",
    target: "anyone",
    strong: {
      ...outcome("{you} hurts {them}.", HARM),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("{them} will need some nerve to hit back.", { do: "hold-steady", hitBack: true }),
          outcome("{them} won't forget what {you} can do.", YOU_GAIN),
          outcome("It is worse than it looked.", HARM),
        ],
      },
    },
    mixed: {
      ...outcome("{you} hurts {them}, and it gets out of hand.", HARM),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("{them} has seen what {you} really is.", THEY_GAIN),
          outcome("{you} is left wide open.", {
            do: "harm",
            who: "you",
            amount: 1,
            optional: true,
          }),
          outcome("Something in {you} slips its leash.", { do: "darkest", who: "you" }),
        ],
      },
    },
  },
  "run-away": {
    form: "roll",
    name: "Run Away",
    text: "When you get out of there. Aim it at whoever there is most frightening.",
    stat: "volatile",
    target: "optional",
    strong: outcome("{you} gets away to somewhere safe."),
    mixed: {
      ...outcome("{you} gets away."),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("{you} causes a commotion on the way out."),
          outcome("{you} runs straight into fresh danger.", ASK_MC),
          outcome("{them} has seen {you} run.", THEY_GAIN),
        ],
      },
    },
  },
  gaze: {
    form: "roll",
    name: "Gaze Into the Abyss",
    text: "When you put a question to the dark.",
    stat: "dark",
    target: "none",
    strong: {
      ...outcome("{you} looks into the abyss, and it answers.", ASK_MC),
      choice: {
        by: "you",
        pick: 2,
        options: [
          outcome("The visions are lucid."),
          outcome("They show what {you} must do.", {
            do: "forward",
            who: "you",
            purpose: "do what the visions showed",
          }),
          outcome("They lift something from {you}.", CLEAR),
        ],
      },
    },
    mixed: {
      ...outcome("{you} looks into the abyss, and something stirs.", ASK_MC),
      choice: {
        by: "you",
        pick: 1,
        options: [
          outcome("The visions are murky and upsetting."),
          outcome("The visions are lucid, and leave {you} drained.", {
            do: "condition",
            who: "you",
            name: "drained",
          }),
        ],
      },
    },
  },
};
