import { opener, survivor } from "./parts";

export const survivors = [
  survivor(
    "Joy Villanueva",
    "Care worker",
    { focus: 2, stability: 3, stamina: 1, humanity: 4 },
    "Joy, forty-six, came from Cebu on a two-year contract, to send money to children whom she has not heard from since. She does Marit's hair, and returns the teaspoons every night. It was Joy who first hummed a hymn, by accident, and saw somebody look back at her.",
  ),
  opener(
    "Rory MacPhee",
    "Lobster boat hand",
    { focus: 2, stability: 3, stamina: 3, humanity: 2 },
    "Rory, twenty-four, is Gus's apprentice, and is sick after every crossing. He ties knots when people talk about feelings. He could walk to his parents' kitchen in nine steps, and the table is probably still laid, and he has never gone.",
  ),
  survivor(
    "Dr Anil Rao",
    "Plant scientist",
    { focus: 5, stability: 2, stamina: 1, humanity: 2 },
    "Anil, fifty-nine, told the farm to plant one barley in every field, because it yielded best. Nobody has blamed him, and he wishes that they would. He cleans his glasses, which have one lens. He once heard Marit lecture, and was too shy to ask his question.",
  ),
  survivor(
    "Renée Gallant",
    "Search and rescue",
    { focus: 2, stability: 3, stamina: 4, humanity: 1 },
    "Renée, thirty-nine, brought back a hundred and six people from the sea, and none from the first night. She counts heads aloud, at every door. She misses bad coffee. She loves Liv, has not mentioned it, and has sworn to bring her mother home.",
  ),
  survivor(
    "Sunny Solheim",
    "Fiddler",
    { focus: 2, stability: 1, stamina: 3, humanity: 4 },
    "Sunny, twenty, is Marit's grandchild, and has a dozen words of Norwegian, all of them food. She chews her plait. Marit takes her for a sister who drowned in 1951, and is so glad to see her that Sunny has started answering to Astrid.",
  ),
  survivor(
    "Tom Bernard",
    "Trapper",
    { focus: 3, stability: 3, stamina: 3, humanity: 1 },
    "Tom, sixty-three, has kept the farm in eels and rabbits, and can smell snow a day off. He whittles spoons for Marit to steal. His grandmother was beaten at school for her language and her prayers, so he does not find Him especially new.",
  ),
  opener(
    "Philippa Crane",
    "Flight attendant",
    { focus: 4, stability: 2, stamina: 1, humanity: 3 },
    "Philippa, fifty-two, can reach sixty airports and nowhere useful. She still points out the exits. Her wife was in the air that night, and she has searched every arrivals hall on the route. She came to Cable Head with a load of salt, and was asked to stay for supper.",
  ),
  survivor(
    "Mr Doucette",
    "Choirmaster",
    { focus: 3, stability: 2, stamina: 1, humanity: 4 },
    "Emile Doucette, sixty-eight, had a cold on the Sunday when his choir was taken. He has minded the hens ever since, and keeps a tuning fork in his boot. He can't hear Marit go flat without lifting one finger, and lately he has been lifting the whole hand.",
  ),
  survivor(
    "Bea Tremblay",
    "Storekeeper",
    { focus: 4, stability: 3, stamina: 2, humanity: 1 },
    "Bea, forty-one, weighs the rations, and knows the date on which they end: the ninth of February. She has told everyone April. She has twins, and a tin of peaches under a floorboard, which is property. She takes it out sometimes and reads the label.",
  ),
  survivor(
    "Ox",
    "Ploughman",
    { focus: 1, stability: 2, stamina: 5, humanity: 2 },
    "Ox, about thirty, walked across the ice one winter and would not give a name. He pulls the plough when the horse is tired. He sleeps in the barn, and says good night to each animal. Marit calls him Henrik, and he has begun to think that it suits him.",
  ),
];
