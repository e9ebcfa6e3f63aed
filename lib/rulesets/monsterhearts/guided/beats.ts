import type { Band } from "../rulebook/numbers";
import {
  characterOf,
  CORAL,
  IDRIS,
  MC,
  original,
  says,
  YOU,
  type MhBeat,
  type Stage,
} from "./cast";

/** Whether the newcomer took Idris's offer, and told Coral the truth. */
export function hasConfessed(stage: Stage): boolean {
  const you = characterOf(stage, YOU);
  return stage.events.some(
    (it) => it.type === "offer-answered" && it.character === you && it.accept,
  );
}

/** Whether the original has come through the glass, and is waiting for an answer. */
export function isAnsweringHer({ beat }: Stage): boolean {
  return beat === roll.name;
}

/** How the newcomer's last roll went, since the MC asked for one. */
export function lastBand(stage: Stage): Band | undefined {
  const { events } = stage;
  const asked = events.findIndex(
    (it) => it.type === "request-opened" && it.request.kind === "roll",
  );
  const you = characterOf(stage, YOU);
  return events
    .slice(asked < 0 ? events.length : asked)
    .flatMap((it) => (it.type === "roll-settled" && it.character === you ? it.band : []))
    .at(-1);
}

const posting: MhBeat = {
  name: "posting",
  lesson: "Posting",
  steps: () => [],
  coach: (kind) =>
    kind === "spotlight"
      ? "You are Nell, more or less. Tell Coral something, true or not, and post it. The other three seats are scripts, so nobody is watching."
      : undefined,
};

const string: MhBeat = {
  name: "string",
  lesson: "A String",
  *steps(stage) {
    const looks = stage.hasWritten
      ? "Coral has only half heard."
      : "Coral waits, and gets nothing.";
    yield says(
      CORAL,
      `${looks} She is looking past you, at the window, where the mist is fading. “Who wrote that?”`,
    );
    const hold = { by: characterOf(stage, IDRIS), on: characterOf(stage, YOU) };
    const favour = "tell Coral the whole truth";
    yield {
      by: IDRIS,
      do: "move",
      move: { type: "spend-string", hold, use: "offer", favour },
      body: "“She comes through at midnight,” says Idris, low, by your ear. “I’ve seen it. I have kept your secret for a year, and I’m calling it in. Tell Coral what you are, all of it, while it’s still you telling her.”",
      ifLegal: true,
    };
  },
  coach: (kind) =>
    kind === "offer"
      ? "A String is a hold on someone. Idris has spent one to tempt you: confess, and you earn experience. You are free to refuse."
      : undefined,
};

const roll: MhBeat = {
  name: "roll",
  lesson: "A roll",
  *steps(stage) {
    yield says(
      CORAL,
      hasConfessed(stage)
        ? "Coral puts the cake down very carefully. All the candles have gone tall and blue. “A year,” she says. “I thought you’d just started to *like* me.”"
        : "“Fine,” says Coral. “Have your secrets. You always used to.” One by one, the candles go out by themselves.",
    );
    const [character, target] = [characterOf(stage, YOU), original(stage)];
    yield {
      by: MC,
      do: "move",
      move: { type: "ask-roll", character, move: "shut-down", target },
      body: "Midnight. A hand comes through the window as if through bathwater, and takes hold of the tap. Then a shoulder. Then your own face, a year thinner.\n\n“You’ve been lovely,” she says. “But they’re *my* friends. Name one thing here that’s yours.”",
      ifLegal: true,
    };
  },
  coach: (kind) =>
    ({
      roll: "Answer her, then roll. Two dice and your Cold: 10 or more is a strong hit, 7 to 9 costs you, and on 6 or less the MC decides.",
      strings:
        "You hold a String on her. Touch it to add 1, which changes the result. Or let the dice stand.",
      pick: "A hit gives you a choice. Pick the one that makes the better story.",
      "name-condition":
        "A Condition is a label that sticks. Call her something: “second best”, perhaps.",
      spotlight:
        "A miss is never nothing: the MC turns the story against you, and asks what you do. So, what do you do?",
      narrate: "The dice have said how it went. You say what it looked like, in a line.",
    })[kind],
};

const WINDOW: Record<Band | "none", string> = {
  strong:
    "She opens her mouth, and finds that she is waiting for you to open yours. She slides back into the glass. When you lift your hand, she lifts hers.",
  mixed:
    "She goes back, but slowly, and she takes something with her. In the window there are now two people at the sink, and neither is quite in time with you.",
  miss: "The kitchen is very bright from this side, and has no sound. You watch her cut your cake.",
  none: "You don’t fight her. She climbs down over the sink and stands dripping on the lino, and for the first time there are two of you in one room. Neither knows what to do with her hands.",
};

const ending: MhBeat = {
  name: "ending",
  lesson: "The book",
  *steps(stage) {
    yield {
      by: MC,
      do: "move",
      move: { type: "end-story" },
      body: WINDOW[lastBand(stage) ?? "none"],
    };
  },
  coach: () => undefined,
};

export const beats = [posting, string, roll, ending];
