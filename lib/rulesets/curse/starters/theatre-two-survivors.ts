import { opener, survivor } from "./parts";

export const survivors = [
  survivor(
    "Bernie Walsh",
    "Night sister",
    { focus: 3, stability: 3, stamina: 1, humanity: 3 },
    "Bernie, sixty-one, was on shift the night it began and has never formally gone off. Her watch is pinned to her chest, stopped. She lost two sons, and uses her ten minutes to shout. She has promised Noor that it will be fine, and she never promises.",
  ),
  survivor(
    "Tariq Aziz",
    "Electrician",
    { focus: 4, stability: 2, stamina: 2, humanity: 2 },
    "Tariq, forty-four, wired the lamp, and talks to it in the voice that he used for his daughter's rabbit. He misses motorway services. He heard that bulb buzzing a week ago, and told nobody, because there was no spare and people looked so happy.",
  ),
  opener(
    "Moth",
    "Medicine runner",
    { focus: 3, stability: 3, stamina: 2, humanity: 2 },
    "Moth, nineteen, hid in a wardrobe ten years ago and fell out of the back of it. They fetch medicine through the Between, collect hotel keys, and never know when a joke is over. The voice once said “thank you” to them, and they are ashamed of how good it felt.",
  ),
  survivor(
    "Big Ron Dacre",
    "Nightclub doorman",
    { focus: 1, stability: 2, stamina: 5, humanity: 2 },
    "Ron, fifty, minds the queue. He knits, badly, and everybody owns one of his hats. He used to march with men who put bricks through windows like Noor's, and he is the only one of them left. She knows. She asked for a hat for the baby.",
  ),
  survivor(
    "Miriam Adler",
    "Former rabbi",
    { focus: 2, stability: 2, stamina: 1, humanity: 5 },
    "Miriam, fifty-seven, runs the laundry. Her sister was in Jerusalem. She teaches the old words to anyone who has forgotten theirs, whatever the faith, and peels an apple in one piece while they practise. She books ten minutes every Friday, and has yet to say anything.",
  ),
  survivor(
    "Kasia Wrona",
    "Burglar",
    { focus: 3, stability: 2, stamina: 4, humanity: 1 },
    "Kasia, thirty-three, finds things for the hospital, and still wipes her feet when she breaks in. She came with a burst appendix and stayed to pay Dr Okafor back. There is nothing to pay with, and it is driving her mad. She carries her mother's front door key.",
  ),
  survivor(
    "Yusuf Rahman",
    "Bus driver",
    { focus: 2, stability: 2, stamina: 3, humanity: 3 },
    "Yusuf, thirty-six, is Noor's brother-in-law. The baby's father went out for firewood in March. Yusuf knows every street by its bus route, and says “hold tight” before anything difficult. He thinks that the prayer will kill her, and he has been helping her rehearse it.",
  ),
  opener(
    "Edith Crowther",
    "Undertaker",
    { focus: 2, stability: 4, stamina: 1, humanity: 3 },
    "Edith, seventy, takes the hospital's dead through the Between and buries each where they were happiest. She has been to Filey eleven times. She sucks a pebble in place of cigarettes, and tells the dying the truth. She has already asked Mr Pask where he would like.",
  ),
  survivor(
    "Danny Oyelaran",
    "Student midwife",
    { focus: 3, stability: 1, stamina: 3, humanity: 3 },
    "Danny, twenty-two, has learned midwifery from a textbook with chapter nine torn out. He writes the weight of every baby on his belt. All that he remembers of his parents' church is the hats, and he listens at the theatre door to find out what he missed.",
  ),
  survivor(
    "Sergeant Lowe",
    "Army bomb disposal",
    { focus: 3, stability: 4, stamina: 2, humanity: 1 },
    "Anne Lowe, forty-eight, has been a patient on Ward Four since spring, with something that Dr Okafor can't cut out. She does jigsaws face down, to make them last. She saw her whole company taken for saluting, and would like to be useful once more, standing up.",
  ),
];
