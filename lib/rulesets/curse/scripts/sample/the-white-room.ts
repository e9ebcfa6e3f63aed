import { thresholdValue } from "../../between-points/notice";
import { present } from "../../core/lookup";
import { attempt, type Trial } from "../steps/challenges";
import { GM, paragraphs, type CurseStage, type Steps } from "../steps/direction";

export const OPENING =
  "There were seven hundred and five high waters in the coming year, and by midnight on the twenty-ninth Pask & Daughter had printed six hundred and forty-five of them. January to November hung from strings across the ceiling. Every sheet threw a shadow, so every string had a lamp of its own, and the tallow made the room smell like the inside of a sheep.";

export const WHITE_ROOM_TRIALS: Trial[] = [
  {
    by: "gethin",
    attribute: "focus",
    task: "work out December’s tides",
    call: "December was not ready. The moon was doing something in the third week that it did once in eighteen years, and the book that explained it had been eaten by mice as far as page ninety.",
    attempt:
      "Gethin took off his boots. He could not do long division in boots; he had tried, at the insurer’s, for twenty-six years. He stood them side by side under the stool, put his socks flat on the flagstones, and began.",
    pushes: [
      {
        scope: "Actuary",
        body: "The moon, he decided, was a widow with an annuity. She would go on much longer than anyone had allowed for, and call at a slightly different time each day. After that it was mostly arithmetic.",
      },
      {
        scope: "Second bass",
        body: "Where the arithmetic ran out, he hummed. He had been a second bass, back when there were things to be second bass in, and he could keep four slow notes going in his head and hear where they would all come round together.",
      },
    ],
    result: "success",
    told: "At ten past two he had it. He read down the column, moving his lips. Then he rubbed out every figure for the coming of the flood, and wrote it in again. He always did that. They had put it down to neatness.",
  },
  {
    by: "bridie",
    attribute: "focus",
    task: "set December without any fours",
    call: "The fours ran out on the nineteenth of the month.",
    attempt: "Bridie went through the case, the floor and the turn-ups of her trousers.",
    pushes: [
      {
        scope: "Compositor",
        body: "Then she took a dozen capital As from her father’s best Caslon, and a needle file, and cut a leg off each.",
      },
    ],
    result: "success",
    told: "They made lame, surprised-looking fours, but nobody would drown of them.",
  },
  {
    by: "bridie",
    attribute: "stability",
    task: "leave the marks out",
    call: "That left the red. The marks went on last, a second pull for every sheet. The type for them had come with a French fount that nobody ever ordered, and it lived in a cough-sweet tin. There had been four marks in the first table. This year there were fifty-eight, and on the day of the latest, two hundred people had stood out on the sand in the rain, in rows.",
    remark: {
      by: "tam",
      body: "“*Rows*, Bridie,” said Tam, from the door. “Somebody’s kid asked me which way you’re meant to face. Leave them out. One year.”",
    },
    attempt:
      "Bridie thought that he was right, and said so, and began wiping down the press. She only turned December over to see if it was dry. The twenty-first, low water 9.14. That was the egg. It looked like any other morning.",
    result: "failure",
    told: "It was getting light when they pulled the last of the red. Nobody had exactly agreed to it. Tam did the inking, because she would have done it anyway, and slower.",
  },
];

export function* theWhiteRoom(stage: CurseStage): Steps {
  const chapter = "Seven Hundred and Five Tides";
  yield { by: GM, do: "open-scene", chapter, title: "The white room", body: OPENING };
  yield {
    by: "bridie",
    do: "post",
    body: "“December,” said Bridie, and held out her hand without looking round.",
  };
  for (const trial of WHITE_ROOM_TRIALS) yield* attempt(stage, trial);

  const points = thresholdValue(present(stage.state.threshold)) - stage.state.pool;
  const reason = "Fifty-eight holy days, in red, three hundred times over";
  yield { by: GM, do: "move", move: { type: "break-rule", points, reason } };
  yield {
    by: GM,
    do: "post",
    body: paragraphs(
      "There was one shadow in the white room that they had never been able to get rid of. It lay under the bed of the press, and was about the size of a hymn book. It cleared its throat.",
      "“It’s a good table,” He said. He had a tired, reasonable voice, like a man ringing about a bill. “I’ve let it go for six years because it’s a good table. What is the little arrow for?”",
    ),
  };
  yield { by: "bridie", do: "post", body: "“It’s an ornament,” said Bridie." };
  yield {
    by: GM,
    do: "move",
    move: { type: "answer-notice", answer: "warn" },
    body: "“They’re standing in rows. Next it’s who stands at the front. I have seen this so many times.” The shadow was quiet for a while, and they could hear the lamps. “I would rather you didn’t take it over,” He said.",
  };
}
