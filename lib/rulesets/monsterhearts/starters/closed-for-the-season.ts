import { npc, scene } from "@/lib/engine/starter";
import { monsters } from "./closed-for-the-season-monsters";
import { heartsStarter } from "./parts";

export const closedForTheSeason = heartsStarter({
  id: "closed-for-the-season",
  title: "Closed for the Season",
  hook: "The staff of a seaside hotel buried a friend in August, and told nobody. She has just turned up for her shift.",
  premise: {
    setting:
      "We are the winter staff of the Hotel Miramar: monsters in our twenties and thirties, with nowhere else to go. In August our friend Dee died at a staff party. Each of us thinks that it was our fault, and we buried her in the dunes. It is November now, and she has just clocked in.",
    tone: "A guilty, salt-stained soap opera. Black comedy, with a real ache in it.",
    expect:
      "Characters will lie, accuse and forgive badly. There is grief, and a death to answer for. Everyone is an adult, and intimate scenes fade to black.",
  },
  places: [
    "The kitchen",
    "The staff corridor, under the roof",
    "The drained swimming pool",
    "Room 31",
    "The dunes",
    "The all-night garage",
  ],
  known: [
    npc(
      "Dee Marlowe",
      "Twenty-six, a waitress. She cut everyone's hair, kept everyone's secrets, and sang the wrong words to everything.",
      "She remembers nothing after the party began. The sea lent her back until the spring tide, and wants someone in exchange. She is as loving as ever, and can't bear to be left alone in a room. Don't decide who killed her: use what the players tell you.",
    ),
    npc(
      "Mrs Castellane",
      "The owner, who lives on the top floor with the curtains drawn. She hires people with no references, and calls them her ducklings.",
      "She collects monsters, because they can't give notice. She watched the burial through her opera glasses. She will protect them from anything, so long as nobody ever leaves.",
    ),
    npc(
      "Owen Pryce",
      "Twenty-nine, the town's one police officer, and Dee's fiancé. He thinks that she left him. He comes by most nights, to be among her friends.",
      "He is decent and lonely, and better at his job than he looks. He confides in one player, and has started to need them. When he learns the truth, he goes for whoever comforted him most.",
    ),
  ],
  menace: {
    name: "What the tide is owed",
    stakes:
      "Who will tell Dee that she is dead? Who will be blamed, and will it be the right one? When the spring tide comes, does she go back alone?",
    threats: [
      {
        name: "Dee, come home",
        npcs: ["Dee Marlowe"],
        craving: "intimacy",
        offering: "inclusion",
        capacity: "sudden violence",
      },
      {
        name: "The management",
        npcs: ["Mrs Castellane"],
        craving: "ownership",
        offering: "support",
        capacity: "cold betrayal",
      },
    ],
  },
  desk: [
    scene(
      "Staff tea",
      `The Miramar has sixty bedrooms, and in November you heat the kitchen. You are all in it, eating what is left of a wedding from the freezer, and not talking about August. You have got very good at that.

Owen has come by again. He sits in his uniform with his hat on his knee, saying that he only wishes she'd left a note.

Out in the passage, the time clock goes *chunk*.

“Sorry, sorry, sorry,” calls Dee. “I must have dropped off on the beach. Is it mad out there? Has table six been done?”

She is on the other side of the swing door, hunting for her apron. You can see the top of her head through the porthole. There is sand in the parting.

Owen hasn't turned round yet. He has put down his fork.

**You have about three seconds. What do you do? And what was the last thing that you said to her?**`,
      "Keeping a straight face is Holding Steady, and getting Owen out is Manipulating an NPC. Dee hugs everyone. She is very cold, and thinks that it is August. Each ready-made character has a reason to feel guilty, which the players can read and their characters don't know. Ask anyone else for theirs. Every reason is true.",
    ),
    npc(
      "Miss Finch",
      "The only guest, in Room 31. She is about fifty, wears a sensible anorak, and says that she is here for the birds.",
      "She investigates for an insurer, and has met monsters before. She has found the hole in the dunes. She offers each of them a clean new life, far away, for the name of one of the others.",
    ),
    scene(
      "Dee's birthday",
      `She wanted a party, and nobody could think how to say no. So here you are at the deep end of the drained pool, with fairy lights and a cake, exactly where you were in August.

She has done everyone's hair. She has invited Owen, and the woman from Room 31. Wherever she stands for long, the tiles get wet.

“Let's play the game again,” Dee says. “We never finished it. You each tell the worst thing you've ever done, and I guess if it's true.” She rubs the back of her head, where it doesn't quite fit. “It's funny. I can't remember whose turn it was.”

The empty bottle is already spinning.

**Whom do you hope that it points at?**`,
      "Introduce Miss Finch, if you haven't. Point the bottle at whoever has said least. Each lie raises the water by a foot, and each truth gives Dee back a minute of that night. On a miss, she remembers something that points at the wrong person.",
    ),
    npc(
      "The Longshoreman",
      "A man in oilskins, who stands at the tide line. He is a little nearer to the hotel each morning.",
      "He is the sea's bailiff, and is perfectly civil. One went in and one is owed; he doesn't mind which. He can't be hurt for long, but he must accept anyone who offers. Show him on any miss out of doors.",
    ),
    scene(
      "Spring tide",
      `The sea crosses the promenade at eleven, and comes in by the revolving door.

By midnight the dining room is knee deep, and the tables are drifting about with their cloths on. Mrs Castellane has come downstairs for the first time in years. Owen has brought handcuffs, and doesn't know who they are for. A man in oilskins is waiting at the desk, like any guest who wants to settle up.

Dee sits on the stairs in her apron. She has remembered all of it.

“I'm not angry,” she says. “I was, on Tuesday. I just want to know why none of you rang an ambulance. And then I want to know if I have to go.”

**Who answers her?**`,
      "Mrs Castellane offers up whichever duckling tried to leave. Dee accepts the truth, or company, but not an excuse. Let the players settle who goes, and let them fight about it.",
    ),
  ],
  monsters,
});
