import { monster } from "./parts";

export const monsters = [
  monster(
    "Cal Trevithick",
    "Lifeguard, lost at sea",
    { skin: "drowned", stat: "hot", moves: ["Lifeguard", "Undertow"] },
    "Twenty-seven, tanned, and cold to the touch. He went under in the estuary three summers ago, and finished his shift. The water has been asking him for somebody ever since. In August, drunk and tired of it, he said: oh, take whoever you like.",
  ),
  monster(
    "Marisol Vega",
    "Chef who needs no matches",
    { skin: "ember", stat: "volatile", moves: ["Flare", "Scorching"] },
    "Thirty-one, with no eyebrows and a string of burned-down restaurants behind her. She feeds people instead of apologising. Dee told her that night that she was leaving for good, and Marisol only meant to grab her arm.",
  ),
  monster(
    "Pip Lacey",
    "Housekeeper with full pockets",
    { skin: "magpie", stat: "cold", moves: ["Light Fingers", "Left on the Sill"] },
    "Twenty-four, small and quick, with a pass key. They take something from every guest: a lullaby, a knack for parking. At the party they took Dee's sense of balance, for a joke. It is upstairs in a jam jar, with her engagement ring.",
  ),
  monster(
    "Ansel Grey",
    "Night porter who saw it coming",
    { skin: "omen", stat: "dark", moves: ["Foretell", "Told You So"] },
    "Thirty-three, in a cardigan. He works nights so as to meet fewer people's futures. He told Dee to keep away from the sea that evening, and so the party was moved to the empty pool. He has not given a warning since.",
  ),
  monster(
    "Jonah Bright",
    "Handyman, made of the lost",
    { skin: "patchwork", stat: "dark", moves: ["These Hands Remember", "Needle and Thread"] },
    "He looks thirty-five, and was put together from the crew of a trawler. He can mend anything, and is homesick for six different houses. Dee did his stitches. He did the digging, and one of his hands is sure that it felt a pulse.",
  ),
  monster(
    "Vivian Lux",
    "Receptionist from the lobby mirror",
    { skin: "understudy", stat: "hot", moves: ["Go On for Them", "Flattering Light"] },
    "Twenty-eight, and immaculate. She stepped out of the glass when a guest checked out. Since August she has been Dee on the telephone, every Sunday, to Dee's mother. She had been practising since June, and tries not to ask herself why.",
  ),
  monster(
    "Teddy Malone",
    "Lounge singer on stolen talent",
    { skin: "magpie", stat: "volatile", moves: ["Everyone Has a Price", "Out of the Window"] },
    "Thirty, in a velvet jacket that sheds feathers. His voice came from a tenor in Room 12. He owed Dee four thousand pounds, and it was Teddy who said that an ambulance would only mean questions. His suitcase has been packed ever since.",
  ),
  monster(
    "Nerys Pryce",
    "Laundress, and Owen's sister",
    { skin: "drowned", stat: "dark", moves: ["Everything Washes Up", "The Worst Has Happened"] },
    "Twenty-five, with wrinkled fingertips. She fell off the harbour wall at twenty, and her brother still thinks that he saved her. She couldn't stand to watch him grieve. Last week she walked down to the water, and asked it for Dee back.",
  ),
];
