import { survivors } from "./marit-knows-the-way-survivors";
import { challenge, curseStarter, danger, npc, scene } from "./parts";

export const maritKnowsTheWay = curseStarter({
  id: "marit-knows-the-way",
  title: "Marit Knows the Way",
  hook: "The harvest is dead. One old woman has seen the inside of the Arctic seed vault, and she is forgetting it.",
  premise: {
    setting:
      "Ten years ago a voice in the shadows outlawed belief. Behind those shadows lies the Between, where you can walk to any place that you remember. Now our barley has died, and the only person alive who remembers the Arctic seed vault is eighty-three, and losing her memory. It comes back when she sings hymns.",
    tone: "A journey: wide, cold and tender, with some wonder in it.",
    expect:
      "Your character will probably die, and you will play another. The story deals with dementia and hunger.",
  },
  answers: {
    where:
      "Cable Head, a farm of four hundred people on the north shore of Prince Edward Island. Then wherever Marit Solheim can remember.",
    happened:
      "Black rust took the barley in nine days, and the seed for next year with it. This morning Marit, who no longer knows her own daughter, looked at a stalk and named a variety that resists it. She gave the number of its box.",
    keep: "One field, one barn and one pot. We carry a tenth of every harvest through the Between to strangers, and He has told us that He is pleased.",
    break:
      "Marit's mind clears when she sings the hymns of her childhood. We have been singing them with her.",
    goal: "Get Marit to remember the seed vault on Svalbard, follow her there through the Between, and bring home box 1140 before she forgets for good.",
  },
  known: [
    npc(
      "Marit Solheim",
      "Eighty-three, and once the vault's keeper. She puts on lipstick to go outdoors, pockets every teaspoon that she sees, and is unfailingly polite to the strangers who say that they know her.",
      "Nobody can reach a place that they haven't known, so she must lead. Each hymn gives her a few clear minutes, and gives you a Between point. When she is clear she is funny, exact, and knows just what is happening to her. She does not plan on coming back.",
    ),
    npc(
      "Liv Solheim",
      "Marit's daughter, who has not had a whole night's sleep in three years. She answers to whatever name her mother calls her.",
      "She is against the journey. She stays behind, then follows the sledge's tracks: new characters can arrive with her. She wants to be recognised once more, and would trade the barley for it.",
    ),
    npc(
      "Gus Arsenault",
      "The farm's old Opener, who has carried the tenth for nine years. He knocks on a shadow before he opens it, and wears odd boots for luck.",
      "He makes the first gateway if no player can. He is here to be lost early: show the knocking and the boots, and have him go back for something that falls off the sledge. Only one boot comes out. Record his death, and let them remember him. If they then have no Opener, Aksel is one.",
    ),
  ],
  desk: [
    scene(
      "Burning the barley",
      `You burn the barley on a Tuesday, all ninety acres, and the smoke lays a shadow across the yard as wide as a road.

Gus Arsenault walks up to it and knocks. The sledge is packed. Four hundred people have come to see you off, and not one has said *good luck*, in case it counts as a prayer.

Marit has put on her lipstick. She stands with her handbag over her arm, looking at the fire with polite concern. “Is it somebody's birthday?” she asks.

“She doesn't know where she's going,” says Liv. She has hold of her mother's sleeve, and she isn't letting go. “She doesn't know where she *is*. You'll get her out there in the dark, and she'll be frightened, and then what? You'll sing?”

The shadow is very close. It is the kind of quiet that listens.

**What have you brought for the journey, and what do you say to Liv?**`,
      "Let everyone post once, then play “lead Marit through the Between” for all of them. It fills their Banks. She means to go to the vault, and takes them to her childhood instead.",
    ),
    challenge(
      "lead Marit through the Between",
      "There is no sky here, and the ground is like cold ash. Marit walks ahead, sure of herself, for eleven steps. Then she stops, and asks who you are.",
      [
        ["humanity", 5, "win Marit's trust again"],
        ["focus", 6, "piece a place together from her scraps"],
        ["stamina", 6, "haul the sledge after her"],
      ],
      "They arrive whatever happens. Each failure loses something from the sledge: ask what.",
    ),
    scene(
      "The wrong place",
      `You come out under a pew.

It is a wooden church, painted blue inside, with a model ship hanging from the roof. Half of that roof is gone. Through the gap you can see a mountain standing in the sea. This is Norway, but it is six hundred miles short, and seventy years.

Marit has gone straight to the third row. “Pappa plays the organ,” she whispers. “We mustn't fidget.”

He pulled down the cathedrals, but He seems to have missed this one. Somebody has swept it. There are numbers on the hymn board, and the chalk is fresh.

**What do you notice first, and who sits down beside her?**`,
      "Introduce Aksel. A whole hymn, with the organ, brings back the vault for about an hour. It also brings Them, who in this story come like black water, without a sound. Add 3 Between points when the singing starts.",
    ),
    npc(
      "Aksel",
      "The last man on the island, in three sweaters. He sweeps the church, changes the hymn numbers every Sunday, and has never once made a sound in it.",
      "Silence has kept him alive for ten years. He knows which hymn was her father's favourite. He wants badly to be asked to sing, and knows what it will cost.",
    ),
    challenge(
      "give Marit her hymn",
      "The organ has mice in its bellows. The words are in Norwegian. Every corner of the church is full of shadow.",
      [
        ["focus", 7, "get a note out of the organ"],
        ["stability", 8, "sing aloud where He can hear"],
        ["humanity", 7, "tell Marit the truth when she asks for it"],
      ],
      "As her mind clears she asks what year it is, and then whether she has been a trouble to Liv.",
    ),
    danger(
      "The tide comes up the aisle",
      "In the third verse the dark under the pews begins to run together. It comes up the aisle like a tide, and there are hands in it. “I have it,” says Marit. “I can see the door. One more verse.”",
      "Success finishes the hymn and gets her out. Go to the vault either way, but after a failure she has only minutes.",
    ),
    scene(
      "Eighteen below",
      `The vault is a hundred and thirty yards inside a mountain, and has had no light for ten years. It is the biggest shadow that you have ever stood in.

Your lamp shows frost, and then shelves. The boxes go back and back, and each has a flag on it. Canada. Syria. Both Koreas, side by side.

“They would have killed each other anywhere else,” says Marit. “Here I had them share a shelf.” She looks ten years younger. She is also shivering hard.

“I've never been able to decide about this place,” says the dark, from all round you. “All those flags. And yet it's the only time you did as I'd have asked. Tell me why you should have it, and not the next people.”

**What do you tell Him?**`,
      "He is really asking. Nothing that they say is wrong, but *because they are ours* is a tribe, and sends Them. Before the last danger, call for the essential choices: the goal can be won only when everyone has made theirs.",
    ),
    npc(
      "Teodor",
      "A miner from the dead town below, in a coat made of sleeping bags. He carries a rifle for the bears.",
      "He has kept nineteen people alive by eating the vault, box by box. He has reached 1100. He will trade the rest for a way out for all nineteen, who would be nineteen more mouths.",
    ),
    challenge(
      "dig out box 1140",
      "Meltwater has got in and frozen again. The last bay is a wall of ice, with the labels showing through it. Marit has started calling you Pappa.",
      [
        ["focus", 8, "follow her last directions"],
        ["stamina", 9, "cut through the ice"],
        ["stability", 7, "keep working as the lamp fails"],
      ],
      "A failure uses up lamp oil, or Marit's strength. Let them choose which.",
    ),
    danger(
      "The long tunnel",
      "The box weighs as much as a child, and so does Marit. Behind you the frost is going out, shelf by shelf, as something covers it. She has begun to sing again, and she is walking the other way.",
      "If anyone succeeds, the box gets home. Whether Marit does is for the players to say. Give her one clear sentence for Liv.",
    ),
  ],
  survivors,
});
