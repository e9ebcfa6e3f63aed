import { GM, makeCharacter, narrate, paragraphs } from "../steps/direction";
import type { CurseStage, CurseStep, Steps } from "../steps/direction";
import { INES } from "./setup";

/** Gethin's player goes on as Ines. */
const INES_PART = "gethin";

function recall(by: string, body: string): CurseStep {
  return { by, do: "post", body, inThread: true };
}

function* theHut(stage: CurseStage): Steps {
  yield {
    by: GM,
    do: "open-scene",
    chapter: "Errata",
    title: "The slipway hut",
    body: "The boots came in on the night tide, a quarter of a mile apart, and somebody stood them side by side on the wall.",
  };
  yield {
    ...makeCharacter(INES_PART, INES),
    needs: {
      says: "a deal that turns up no Joker",
      holds: ({ players, narrations }) =>
        narrations.length === 1 && players.every(({ jokers }) => jokers.length === 0),
    },
  };
  yield narrate(
    stage,
    [],
    stage.character(INES.name),
    "The hut at the top of the slipway belonged to a small woman in a bus company anorak. She gave them blankets and soup, let them sleep until six, and then asked which of them was responsible for the figures.",
  );
  yield {
    by: INES_PART,
    do: "move",
    move: { type: "define-scope", scope: "Owns a stopwatch" },
    body: "“Because they are wrong,” said Ines. She had brought out a pile of exercise books. “I have timed every daylight flood since you started, and it comes ten minutes later than you say. Not nine. Not eleven. I have written twice.”",
  };

  yield {
    by: "bridie",
    do: "move",
    move: { type: "remember", about: stage.character("Gethin Pryce") },
    body: "Bridie put down her cup. “He rubbed them out. He’d get the whole column right, and then he’d rub out every flood and write it in again. I used to shout at him about the paper.”",
  };
  yield { by: "bridie", do: "claim", sentences: ["the whole column right"] };
  yield recall(
    INES_PART,
    "“On purpose?” said Ines. “What kind of man gets it right and then takes ten minutes off?”",
  );
  yield { by: INES_PART, do: "claim", sentences: ["What kind of man"] };
  yield recall(
    "tam",
    "Tam was holding the dead hand in the live one. “He knew what cocklers are like. You always think there’s time for one more rake. He took his boots off to do sums. He swam the Gut once, in February, for a bet.”",
  );
  yield { by: "tam", do: "claim", sentences: ["to do sums", "swam the Gut"] };
  yield { by: INES_PART, do: "object", sentence: "swam the Gut", objection: "He couldn’t swim." };
  yield recall(
    "bridie",
    "“He never,” said Bridie. “He couldn’t swim a stroke. Don’t you start improving him, he’s only been gone a night.” She looked for something to do with the blanket. “He thought the moon was a widow.”",
  );
  yield { by: "bridie", do: "claim", sentences: ["was a widow"] };
  yield recall(
    INES_PART,
    "Ines turned the pages of the top book, all those tidy complaints. “He had it to the minute, every tide, with half a book and a pencil. And he let the whole coast think he was a bit out.”",
  );
  yield { by: INES_PART, do: "claim", sentences: ["to the minute"] };
  yield { by: GM, do: "judge", points: { "swam the Gut": 0, "to the minute": 2 } };
}

function* theQueue(): Steps {
  yield {
    by: GM,
    do: "open-scene",
    title: "The queue",
    body: "By eight there was a queue. It was the first of January, and nobody in Overy knew when the sea was coming. The fish box stood on the table, and under the table was a shadow, saying nothing, in the manner of someone holding the line.",
  };
  yield {
    by: "tam",
    do: "move",
    move: { type: "curse-darkness" },
    body: "Tam carried the first hundred to the bench and went down the margins with a gutting knife, holding the pages flat with his elbow. The red came off in long curls. “Anyone who wants a plain one comes to me,” he said. “He’s right, that’s what I can’t get round. It *will* be who stands at the front. I’ll do as He says, and I’ll take people over and bring them back, and when I’m dead you’re not to put anything.”",
  };
  yield {
    by: "bridie",
    do: "move",
    move: { type: "light-candle" },
    body: "“I won’t,” said Bridie, and it was the worst thing that anyone had ever got out of her. Then she opened the other two hundred at the last page. She had no type with her, so she used a matchstick and the iodine: two strokes, beside the thirty-first. She did it two hundred times, with her knees almost touching the shadow, and she did not call it an ornament.",
  };
  yield { by: INES_PART, do: "move", move: { type: "buy-wick" } };
  yield {
    by: INES_PART,
    do: "move",
    move: { type: "light-candle" },
    body: "Ines had found a stub of pencil in among the sandwiches. “Somebody will have to do next year’s,” she said. “I shall need the half a book.” Nobody had asked her. She understood perfectly well what had become of the last person, and she tried the point on her thumb.",
  };
  yield {
    by: GM,
    do: "move",
    move: { type: "end-story", ending: "achieved" },
    body: "They opened the door. Some of the queue went to the bench and some to the table, and a good many, being Overy people, took one of each. By noon they were out on the sands, small and bent, all the way to the edge of the light. When the table said so, they straightened up, and had one more rake, and came in.",
  };
}

const EPILOGUES = {
  bridie:
    "They came for Bridie in April, in the white room, between one lamp and the next. She had left the type sorted and the press oiled, and a note about the fours.",
  tam: "Tam guided for thirty-four years and never lost anyone. There is no mark for him. People who know the table well can show you the place where it isn’t.",
  [GM]: "The shadow under the press has not spoken since. Some years there is somebody willing to pull the red, and some years there is not. But He has been through the black figures many times, hunting for the belief in them, and has never found anything but people looking after each other.",
  [INES_PART]: paragraphs(
    "Ines finished her first December at ten past two in the morning. She checked it against the exercise books, and it was right, to the minute. It was the only perfect thing that she had ever made, and she sat and looked at it for a while, with her socks flat on the flagstones.",
    "Then she rubbed out the first flood, and wrote it in again.",
  ),
};

export function* errata(stage: CurseStage): Steps {
  yield* theHut(stage);
  yield* theQueue();
  for (const [by, body] of Object.entries(EPILOGUES)) yield { by, do: "post", body };
}
