import type { Introduction } from "@/lib/engine/introduction";

export const introduction: Introduction = {
  premise: {
    setting:
      "Ten years ago a voice spoke out of every shadow and forbade the world to believe in anything. Three billion people have died since. We are some of the rest, and we have found something worth the risk.",
    tone: "Quiet, frightening and tender. Ordinary people, and small things that matter.",
    expect:
      "Your character will probably die. You then play someone new, and what we remember of the dead makes the living stronger.",
  },
  primer: [
    {
      title: "The world",
      lines: [
        {
          says: "In 2012 the powerful vanished, and a voice spoke from every shadow. People call it He.",
        },
        {
          says: "He erased a city to show that He could, and gave one law: no creed, party, market or tribe, and take care of one another. Break it, and They come out of the dark for you.",
        },
        { says: "That was ten years and three billion lives ago." },
      ],
    },
    {
      title: "What everyone asks",
      lines: [
        { asks: "Who is He?", says: "Nobody knows." },
        {
          asks: "What are They, and what still works?",
          says: "Your table decides, as the story needs it.",
        },
        { asks: "What breaks His law?", says: "A prayer, a price, a flag. You draw the line." },
        {
          asks: "What is the Between?",
          says: "A dark plain behind the shadows, where any place that you know is seconds away. A few people, the Openers, can make a way in. He likes to see supplies carried through it.",
        },
      ],
    },
    {
      title: "Your part",
      lines: [
        {
          says: "Write what your survivor does. A few lines will do. When it is risky you play a card, and Vigil shows you how.",
        },
        {
          says: "Characters die, and their players take new ones. Talking about the dead earns Memory points, which help the living. So give yours small habits to be remembered by.",
        },
        {
          says: "In the end each of you chooses: light a candle and defy Him, or curse the darkness and give in.",
        },
      ],
    },
  ],
};
