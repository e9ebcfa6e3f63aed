import { opener, survivor } from "./parts";

export const survivors = [
  survivor(
    "Nuno Brito",
    "Ageing striker",
    { focus: 1, stability: 2, stamina: 4, humanity: 3 },
    "Nuno, thirty-eight, scored the penalty in the first half, and it is the last thing that his father saw him do. He dived for it. He rakes salt now, combs his hair in any puddle, and still limps on that leg when people are looking.",
  ),
  survivor(
    "Inês Carvalho",
    "Schoolteacher",
    { focus: 4, stability: 2, stamina: 1, humanity: 3 },
    "Inês, forty-five, teaches history with the sides left out. It takes about a week. She was the only person in Salinas who understood offside, and she draws formations in spilled flour. Last month a pupil asked her what “hooray” meant, and she had to go and stand outside.",
  ),
  opener(
    "Pardal",
    "Ball boy",
    { focus: 2, stability: 3, stamina: 3, humanity: 2 },
    "Pardal, twenty-one, chased a ball under the stand at half-time, and came out in his grandmother's pantry. He carries salt through the Between, whistles through a broken tooth, and stands too close to people. He still has the ball. He has been greasing it with sardine oil.",
  ),
  survivor(
    "Rosa Mendes",
    "Ferrywoman",
    { focus: 2, stability: 3, stamina: 4, humanity: 1 },
    "Rosa, fifty-two, rows the one boat, and spits over the side at the exact middle of the river. She married a man from Outra Banda, and they fought happily about it for twenty years. Since it became unsafe to argue, they have had nothing to say.",
  ),
  survivor(
    "Padre Tomé",
    "Former priest",
    { focus: 2, stability: 3, stamina: 1, humanity: 4 },
    "Tomé, sixty-six, gave up God in one afternoon, to save his parish, and was shocked at how easy it was. He keeps bees, and hears their confessions. He has not been able to give up Salinas. Under his vest, where the cross was, he wears a season ticket.",
  ),
  survivor(
    "Dr Oksana Bilyk",
    "Village doctor",
    { focus: 4, stability: 3, stamina: 1, humanity: 2 },
    "Oksana, fifty, came to pick oranges, because nobody would accept her diploma. She takes pulses while shaking hands. She has seen eleven people die here of nothing at all, in good health, facing the wall. She told Baltasar about the figs, and she may have told him what to do about it.",
  ),
  survivor(
    "Bia Fontes",
    "Goatherd",
    { focus: 2, stability: 1, stamina: 5, humanity: 2 },
    "Bia, nineteen, is the best footballer that the district has ever produced, and has never played a match. She learned with a pig's bladder, against goats. She goes barefoot, and apologises when she beats anybody. Her brother wore number seven, and she can't remember his voice.",
  ),
  opener(
    "Senhor Viegas",
    "Cigarette smuggler",
    { focus: 3, stability: 3, stamina: 1, humanity: 3 },
    "Viegas, sixty, was ruined by the end of borders. He can get anywhere, and there is nothing to be made by it. He keeps an unlit cigar for pointing with. He took bets on the final from both villages, has the book still, and would like to pay out to the orphans.",
  ),
  survivor(
    "Lurdes Pinto",
    "Radio commentator",
    { focus: 3, stability: 2, stamina: 1, humanity: 4 },
    "Lurdes, fifty-eight, was on the air at half-time, and described what happened for four minutes, naming everyone as they went. She has spoken very softly since. She murmurs a commentary on whatever is in front of her: the bread, the tide, a good effort by the cat.",
  ),
  survivor(
    "Caetano Leal",
    "Blacksmith",
    { focus: 2, stability: 4, stamina: 3, humanity: 1 },
    "Caetano, forty-three, was born in Outra Banda and transferred to Salinas for two pigs. His sister-in-law Graça called him Judas every day, until the law made her stop. He misses it. He has been forging studs at night, and has made enough for both teams.",
  ),
];
