import type { Introduction } from "@/lib/engine/introduction";

export const introduction: Introduction = {
  premise: {
    setting:
      "A college town, where a few of the people in the lecture hall are only passing as people. We are those few, and each of us has a hold on another.",
    tone: "Melodrama: secrets, jealousy and bad decisions, with something dark underneath.",
    expect:
      "Your character will hurt people whom they care about, and be hurt back. Everyone is an adult, and intimate scenes fade to black.",
  },
  primer: [
    {
      title: "The world",
      lines: [
        {
          says: "It is our own: rent, deadlines, parties that go on too long. But you are a monster, and almost nobody knows.",
        },
        {
          says: "The monster is your trouble made real. You drowned and came back, or you burn whoever gets close. You want to be loved anyway, and you go about it badly.",
        },
      ],
    },
    {
      title: "What everyone asks",
      lines: [
        { asks: "What is a Skin?", says: "Your kind of monster, with moves of its own." },
        {
          asks: "What is a String?",
          says: "A hold on someone. Spend it to tip a roll, or to tempt them.",
        },
        {
          asks: "What is my Darkest Self?",
          says: "You at your worst. When it takes over, you follow its script until you find the way out.",
        },
        {
          asks: "Are we on the same side?",
          says: "The players are. The characters seldom are.",
        },
      ],
    },
    {
      title: "Your part",
      lines: [
        {
          says: "Write what your character does. A few lines will do. When it is a move, Vigil rolls two dice: 10 or more goes well, 7 to 9 costs you, and on less the MC, who runs the game, makes trouble.",
        },
        {
          says: "Every character is an adult, and intimate scenes fade to black. Nothing intimate happens to yours unless you agree. The X-card pauses any scene, and nobody sees who played it.",
        },
      ],
    },
  ],
};
