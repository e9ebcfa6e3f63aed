import { npc, scene } from "@/lib/engine/starter";
import { heartsStarter } from "./parts";
import { monsters } from "./the-ninth-chair-monsters";

export const theNinthChair = heartsStarter({
  id: "the-ninth-chair",
  title: "The Ninth Chair",
  hook: "A college pays for everything, and knows what you are. Each winter one scholar goes, and the rest choose who.",
  premise: {
    setting:
      "We are graduate students at St Osyth College, and monsters, and the Lisle Scholarship pays for both. It gives us rooms, dinners, and people who make our accidents go away. Tonight our friend Julian's chair is empty, and everybody at the table is pretending that it always was.",
    tone: "Gothic and sharp-tongued. Candlelight, ambition, and friends who would sell you.",
    expect:
      "Characters will betray one another, and one may be erased. Everyone is an adult, and intimate scenes fade to black.",
  },
  places: [
    "Hall, and the scholars' table",
    "Staircase Nine",
    "The old library, still black from the fire",
    "The boathouse",
    "The anatomy school",
    "The Eel and Lantern",
  ],
  known: [
    npc(
      "Dr Lisle",
      "The Warden. She is somewhere past sixty, remembers your birthday, and has never been seen to eat.",
      "She was a scholar in 1871. Each name that is given to the College buys her a year, and buys the scholars its protection. Scholars forget the lost by spring. This year one name was not enough, so she is asking openly. She truly loves them. She never threatens: she mentions what she has already forgiven.",
    ),
    npc(
      "Mr Tench",
      "The head porter. He has a key to every room, and has cleaned up after each of you at least once.",
      "He carries out the erasing, and is the only human who remembers the erased. He keeps one thing of each in the lost property cupboard. He would like to be caught.",
    ),
    npc(
      "Cordelia Voss",
      "Twenty-seven, the senior scholar, in the sixth year of a three-year thesis. Frost forms on her wine glass.",
      "She has survived five ballots by filling in everybody's cards herself, and she chose Julian. She offers each of them a pact in private, and names a different victim each time.",
    ),
  ],
  menace: {
    name: "The Lisle Bequest",
    stakes:
      "Whose name will be in the box at midwinter? Will anyone give up being safe to get Julian back? Who will be offered the Warden's place, and want it?",
    threats: [
      {
        name: "The College",
        npcs: ["Dr Lisle", "Mr Tench"],
        craving: "ownership",
        offering: "support",
        capacity: "calculated sacrifice",
      },
      {
        name: "Cordelia's arithmetic",
        npcs: ["Cordelia Voss"],
        craving: "transcendence",
        offering: "inclusion",
        capacity: "cold betrayal",
      },
    ],
  },
  desk: [
    scene(
      "Michaelmas dinner",
      `There have always been nine chairs at the scholars' table. Tonight there are eight, spaced a little more generously.

Julian Achebe sat there, by the salt. He borrowed your books and your money. On Sunday night he knocked on each of your doors, very late, and for one reason or another you didn't answer.

Today his staircase has one door fewer. His name is gone from the boat club board, and the gilt is old and unbroken. When you said *Julian* to the porter, he asked whether that was a college or a person.

“How nice to be all together,” says Dr Lisle. Her plate is clean. “Cordelia, would you hand round the cards? Just one name each, and there's no hurry. Any time before midwinter.”

The card is thick and cream-coloured. Under the table, something that feels like Julian's scarf is lying across your feet.

**Why didn't you answer the door? And who is watching you pick up your card?**`,
      "Nobody can leave before the Warden does, so let them needle each other, and name whoever fills the other chairs. Asking about Julian aloud is Holding Steady. On a miss, Dr Lisle kindly mentions something that she covered up for them: take a String. Before dessert, have Cordelia tell one of them that another has already written a name.",
    ),
    npc(
      "Grace Achebe",
      "Thirty, a dentist, in a wet raincoat. She has driven two hundred miles with a birthday present, and can't think who it is for.",
      "Julian's sister. She is human and stubborn, and takes photographs. Each true thing that she is told about him brings him a little way back, and turns the College's attention to her.",
    ),
    scene(
      "Lost property",
      `The boat club party is so loud that nobody will miss you, and Mr Tench has left his keys on the lodge counter. He has never done that in his life.

The cupboard goes back much further than the building does. There is a shelf for every year: a fan, a gas mask, a cassette. On the last shelf is a shoebox of cream-coloured cards, from the last ballot, and each one says *Julian*.

Nobody asked you for a name back then. But that is your handwriting.

Someone is ringing the lodge bell. Through the glass you can see a woman in a wet raincoat, holding a present.

**Whose card do you read first, and do you believe them?**`,
      "Introduce Grace. Cordelia forged the cards, all but one: ask in a whisper whether anyone would like theirs to be real. If they run, Tench is waiting in the quad, and asks only what they saw.",
    ),
    npc(
      "Julian Achebe",
      "Twenty-four, and mostly a draught. He shows in window glass and the backs of spoons, still in his dinner jacket.",
      "He is in the walls, with a hundred and fifty others, and he is no saint. He can come back if someone takes his place, and he will ask whoever loved him most. Bring him in on a Gaze Into the Abyss, or on any miss near a mirror.",
    ),
    scene(
      "Midwinter",
      `Snow has shut the gates. Hall is lit for three hundred, and laid for eight.

The box goes round with the port. It is plain oak, and the slot is worn smooth. In the black windows you can see the table reflected, and behind it, rank upon rank, everyone who ever lost.

“I know what you've been doing, and I'm not cross,” says Dr Lisle. “I did the same. You may all leave your cards blank, of course. Then the College stops looking after you, and on Monday the police will have everything in Mr Tench's files.” She slides the box along. “Or one of you might write *my* name. But somebody would have to be Warden.”

**What is on your card, and whom do you look at as it goes in?**`,
      "Let them spend every String that they have on each other first. Take the votes by whisper, and read them out one at a time. Cordelia votes for whoever trusted her most. Honour the result.",
    ),
  ],
  monsters,
});
