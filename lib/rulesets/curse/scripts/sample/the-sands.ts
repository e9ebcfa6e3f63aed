import { attempt } from "../steps/challenges";
import type { Trial } from "../steps/challenges";
import { GM, paragraphs } from "../steps/direction";
import type { CurseStage, Steps } from "../steps/direction";
import { faceRemoval, openRemoval } from "../steps/removal";
import type { Fate } from "../steps/removal";

export const SANDS_TRIALS: Trial[] = [
  {
    by: "tam",
    attribute: "focus",
    task: "find a new ford",
    call: "Two miles out, the line of laurel branches walked straight into a river that had not been there on Tuesday.",
    attempt: "Tam took off his cap and looked at the water for some time.",
    pushes: [
      {
        scope: "Sand guide",
        body: "He was looking for a place where it wrinkled like the roof of a mouth, which meant hard ribs underneath. Where it lay smooth and pretty it would take a horse.",
      },
    ],
    result: "success",
    told: "He found one, but it was a mile upstream, and they had not allowed for a mile.",
  },
  {
    by: "tam",
    attribute: "stamina",
    task: "save the handcart",
    call: "On the far bank the cart went in to the axle.",
    attempt: "Tam got his back under it and lifted until he saw colours.",
    result: "failure",
    told: "The sand let him finish, and then took the other wheel. They went on with the box between them, Bridie at one handle and Tam at the other. Gethin came behind with the sandwiches, and looked at his watch, and did not say anything, several times.",
  },
];

const TAM: Fate = {
  by: "tam",
  stance: "curse",
  scope: "Sand guide",
  action:
    "Tam put his end down. “We can’t wade it. It’s due now, and it comes up there faster than a dog. We leave the box and we say we’re sorry.” He turned round and said it, as loudly as he could, with his hands open. “We’re sorry! It’s only paper!”",
  outcome: "fail-stay",
  told: "They had not come for an apology. The first of Them reached Tam’s feet and took hold of his left hand, quite gently, to pull itself up by, and he never afterwards had any feeling in it.",
};

const BRIDIE: Fate = {
  by: "bridie",
  stance: "candle",
  scope: "Never apologises",
  action:
    "Bridie picked up his handle as well as her own. She was not sorry, and at sixty-one it seemed late to learn.",
  outcome: "succeed-stay",
  told: "Bridie went into the Gut with the box on her head and Tam’s collar in her fist. The water was up to her ribs and perfectly still, and it stayed so. She had reached the fourth step of the slipway when the flood came round the point with a noise like a sheet being torn, and from habit she looked at the harbour clock. Two minutes past four.",
};

const GETHIN: Fate = {
  by: "gethin",
  stance: "candle",
  scope: "Actuary",
  action:
    "“You have ten minutes, as it happens,” said Gethin. “I should go now.” He gave Tam the sandwiches, and began undoing his buttons.",
  outcome: "succeed-leave",
  told: paragraphs(
    "Then the sun went off the back of Tam’s neck. Gethin had walked round behind them and opened his overcoat, wide, with both arms, so that the three shadows ran together into one. He stood until he felt the weight come on. Then he stepped sideways, like a man carrying a full basin, and took it all with him.",
    "He got about two hundred yards. They saw him stop, and bend, and do something to his feet. He straightened up and seemed to be working something out. After that there was only a very long shadow with nobody at the end of it, and then the sun went in.",
  ),
};

export function* theSands(stage: CurseStage): Steps {
  yield {
    by: GM,
    do: "open-scene",
    chapter: "The Sands",
    title: "Laurel",
    body: "They took it over on the thirty-first, on the afternoon ebb: three hundred copies in a fish box, on a handcart. The sands were the safest place in the county. Nothing stood on them, so there was no shadow but the one you brought, and under a good thick cloud you did not even bring that. They had waited a day and a half for the cloud.",
  };
  for (const trial of SANDS_TRIALS) yield* attempt(stage, trial);

  yield {
    by: GM,
    do: "open-scene",
    title: "The Gut",
    body: "At eight minutes to four, with Overy in sight and one channel left to wade, the sun came out underneath the cloud.",
  };
  const fates = [TAM, BRIDIE, GETHIN];
  yield openRemoval(
    stage,
    fates.map(({ by }) => by),
    "They climb out of the travellers’ own shadows",
    paragraphs(
      "It was very beautiful. Their three shadows shot away across the sand, sixty feet long and thin as oars, and at the far ends, where the heads were, something began climbing out. They were the grey of a pencil rubbing. They came up the shadows hand over hand, without hurrying, as one goes along a rope.",
      "The flood was due in the Gut at 3.52. It said so in the table.",
    ),
  );
  yield* faceRemoval(stage, fates, [TAM, GETHIN, BRIDIE]);
}
