import { monster } from "./parts";

export const monsters = [
  monster(
    "Imogen Hale",
    "Rower who never came up",
    { skin: "drowned", stat: "dark", moves: ["Undertow", "Back to the Water"] },
    "Twenty-four, with hair that never dries. Her boat went over at the weir last spring, and the College had the inquest cancelled. She is writing on tides. Julian was the only one who asked what it was like, and she hasn't forgiven him for it.",
  ),
  monster(
    "Rafe Okonedo",
    "Chemist with a temper",
    { skin: "ember", stat: "volatile", moves: ["Flare", "Hearth"] },
    "Twenty-five, in shirtsleeves in any weather. He is the first of his family at a university, and they have his photograph in the shop. The report on the library fire blames the wiring. Dr Lisle keeps the other report in her desk.",
  ),
  monster(
    "Wilhelmina Pike",
    "Historian who takes things",
    { skin: "magpie", stat: "cold", moves: ["Light Fingers", "The Nest"] },
    "Twenty-three, in a black coat with a great many pockets. Her accent belonged to a woman on a train. Last week she stole Julian's luck, only to try it on, and she really was going to give it back.",
  ),
  monster(
    "Lucas Marsh",
    "Statistician who is always right",
    { skin: "omen", stat: "dark", moves: ["Foretell", "Meant for You"] },
    "Twenty-six, thin, and followed about by rooks. He has stopped going to weddings. He saw the empty chair a month ago, and said nothing, to find out whether silence would help. Now he can see another, and he knows whose coat is on it.",
  ),
  monster(
    "Ada Sundry",
    "The anatomy school's best work",
    { skin: "patchwork", stat: "volatile", moves: ["These Hands Remember", "Your Own Size"] },
    "About thirty, on average. She is very tall, wears high collars, and is reading philosophy to find out whether she is anyone. She was ill on Sunday, and the College operated. Her new left hand drums on the table just as Julian's did.",
  ),
  monster(
    "Sebastian Roe",
    "A rich man's reflection",
    { skin: "understudy", stat: "hot", moves: ["Go On for Them", "Off Script"] },
    "Twenty-four, beautiful, and parted on the wrong side. The first Sebastian was cruel, and is now in the wardrobe mirror, under a sheet. Their mother says that he has become so much nicer. He can do Julian's voice perfectly, and at night he does.",
  ),
  monster(
    "Noemi Sarkis",
    "Law student, smouldering",
    { skin: "ember", stat: "hot", moves: ["Burn the Bridge", "Scorching"] },
    "Twenty-eight, with a megaphone and scorched cuffs. She came to tear this place down, and is horrified by how much she likes the sheets. She ended things with Julian on Saturday. She told him that she wished she had never met him.",
  ),
  monster(
    "Piers Lovell",
    "Organ scholar, bad luck",
    { skin: "omen", stat: "cold", moves: ["Told You So", "Reputation"] },
    "Twenty-five, with a lovely sneer. He finds himself practising people's funeral music about a week before it is needed. He does Cordelia's errands, because she isn't afraid of him. Lately he has been playing something that he chose for himself.",
  ),
];
