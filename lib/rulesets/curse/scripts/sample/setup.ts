import type { Sheet } from "../steps/direction";

export const ANSWERS = {
  where:
    "On the Holm, a mile of rock and sheep that is an island twice a day. Five miles of sand lie between it and Overy. We work at Pask & Daughter, jobbing printers, in a room painted white, with a lamp in every corner.",
  happened:
    "Ten years ago, a voice spoke out of every shadow in the world and said that there was to be no more believing in things. More recently, the paper came late. It is the twenty-ninth of December, and the old tide table runs out on the thirty-first.",
  keep: "He says that everyone is to look after everyone. So we print the tide table, and give it to whoever asks. Nine hundred people rake cockles on those sands, and in six years not one has drowned.",
  break:
    "When They come out of the dark and take somebody, we put a small red mark beside that day’s low water, like this: ‹. We have never said what it means. Lately people have started walking out on those days, and standing about with their hats off.",
  goal: "To get next year’s table across to Overy before this year’s ends.",
};

export const BRIDIE: Sheet = {
  name: "Bridie Pask",
  history:
    "Sixty-one, and the Daughter on the sign. Her father was taken one December morning for saying grace over an egg. She misses being rude about the government.",
  ratings: { focus: 3, stability: 2, stamina: 3, humanity: 2 },
  scopes: ["Compositor", "Never apologises"],
};

export const GETHIN: Sheet = {
  name: "Gethin Pryce",
  history:
    "Formerly of the pensions department of a large insurer, where he worked out when people would die. He finds tides more cheerful. He cannot swim.",
  ratings: { focus: 4, stability: 2, stamina: 1, humanity: 3 },
  scopes: ["Actuary"],
};

export const TAM: Sheet = {
  name: "Tam Okafor",
  history:
    "Nineteen, and tired of being told what oranges were like. He guides people over the sands, and marks the safe way with laurel branches.",
  ratings: { focus: 3, stability: 2, stamina: 3, humanity: 2 },
  scopes: ["Sand guide"],
};

export const INES: Sheet = {
  name: "Ines Carvalho",
  history:
    "Drew up bus timetables until there were no buses. She keeps the slipway at Overy, a stopwatch, and a list of grievances.",
  ratings: { focus: 4, stability: 3, stamina: 2, humanity: 1 },
  scopes: ["Timetable clerk"],
};
