import { challenge, curseStarter, danger, npc, scene } from "./parts";
import { survivors } from "./the-second-half-survivors";

export const theSecondHalf = curseStarter({
  id: "the-second-half",
  title: "The Second Half",
  hook: "The world ended at half-time, at one goal each. Taking sides is now fatal. Two villages mean to finish the match.",
  premise: {
    setting:
      "Ten years ago a voice in the shadows outlawed every creed and tribe. It spoke at half-time in the district cup final, with the score at one each. Our two Portuguese villages have been kind, careful and half dead ever since. Now the referee is dying, and he would like to finish the match.",
    tone: "Warm and funny, until it isn't. A small, foolish thing done with great courage.",
    expect:
      "Your character will probably die, and you will play another. You needn't know or like football.",
  },
  answers: {
    where:
      "Salinas and Outra Banda, two salt villages that face each other across a river in the south of Portugal. We are from Salinas. The pitch is on our side, under ten years of beans.",
    happened:
      "Senhor Baltasar, the referee, has been told that he won't see the autumn. At supper he stood up and pointed out that he never blew for full time.",
    keep: "The two villages share one boat, one oven and one name, which is the Settlement. Nobody wins anything. Even the children's races end in a draw.",
    break:
      "We kept the shirts. They are green, they are buried in the salt, and every one of us knows where.",
    goal: "Play the last forty-five minutes, in our colours, against a full side from Outra Banda, and hear Baltasar blow the whistle. Winning would be nice.",
  },
  known: [
    npc(
      "Senhor Baltasar",
      "The referee, seventy-nine. He wears two watches, and has wound both every morning for ten years. Both villages have always agreed that he is blind.",
      "Keep him alive until the last whistle. He gave Salinas a penalty in the first half, knows that it was a dive, and wants to confess. He will book anyone, including Him.",
    ),
    npc(
      "Zé Bento",
      "The kit man, who is enormous. He smells of liniment, eats raw onions like apples, and cries at anything.",
      "He is here to be lost early. Show the onions and the tears. The night the shirts come up, he tries one on and sings the club song in the street. In the morning there is only the shirt, folded. Record his death, and let them remember him.",
    ),
    npc(
      "Dona Amélia",
      "She runs the oven, and has kept the Settlement alive by stopping every argument before it starts. She has not lost anyone in six years.",
      "She is against the match, and she is no fool. Her two sons were taken from the stand in their scarves. She will hide the ball and shame the players, but she will never inform. Win her over, and she irons the shirts.",
    ),
  ],
  desk: [
    scene(
      "Any other business",
      `Supper is beans. Three hundred people eat them at one long table in the salt store, agreeing with each other.

Then Senhor Baltasar taps his glass, and gets up in stages.

“The doctor gives me until the figs,” he says. “I have been putting my papers in order, and I find an irregularity.” He opens a small black notebook. “Salinas one, Outra Banda one. Forty-five minutes played. I blew for half-time.” He turns the page, and shows you that it is blank. “I did not blow for anything else.”

Nobody has said those two names aloud in ten years. Zé Bento has already started crying. Dona Amélia puts down the ladle, and looks at the shadows under the table.

“Sit down, Baltasar,” she says. “Nobody here cares who would have won.”

And from the far end, where the people from over the river happen to sit, somebody coughs, and says: “We would.”

**Where were you at half-time, ten years ago? And what do you do now?**`,
      "Let everyone post once, then play “get the shirts out of the salt” for all of them. It fills their Banks. Add a Between point whenever someone says *us* and means Salinas.",
    ),
    challenge(
      "get the shirts out of the salt",
      "It has to be tonight, under a full moon, when every heap in the salt pans has a long blue shadow. Dona Amélia is sitting up at her window.",
      [
        ["humanity", 5, "talk their way past Dona Amélia"],
        ["stamina", 6, "dig through ten years of salt"],
        ["stability", 6, "look at the names on the backs"],
      ],
      "They get the shirts whatever happens. Seven belonged to the dead: ask each player whose they will wear. A failure means that they were seen, or heard.",
    ),
    scene(
      "Over the river",
      `You can't have a match without the other lot, so on Thursday you take the boat.

Outra Banda looks just like home, which you have always held against it. The washing is out. Every sheet is grey, as the Settlement agreed, but behind the net loft the gutter is running bright red. Somebody has been dyeing something.

Ten of them are waiting inside, with their arms folded. They have been training in here, in the dark, in their socks.

They are a goalkeeper short. Nobody wants to say it, so they all look up the hill, at the house with the shutters closed.

**Which of them have you never forgiven, and for what?**`,
      "Introduce Graça, and then Fausto in the shuttered house. In this story They look like a crowd seen from far away: flat, swaying, with a noise like a distant goal.",
    ),
    npc(
      "Graça Leal",
      "Outra Banda's captain, in place of her late husband. She mends nets, and insults people as if it were a form of affection, which it is.",
      "She will play on one condition: Salinas must really try. If she suspects kindness, she walks off.",
    ),
    npc(
      "Fausto",
      "Outra Banda's goalkeeper. He lives in one whitewashed room with twelve candles, and still has the gloves.",
      "He was facing the stand when They came, and is the only one who saw it all. He has since told the shadows about three neighbours, to be left alone. He has already told them about Sunday.",
    ),
    challenge(
      "bring Fausto out of his house",
      "He talks through the shutter. He says that he is very well, thank you, and that you should go before the candles burn down.",
      [
        ["focus", 6, "work out what he is hiding"],
        ["humanity", 8, "give him a reason to come"],
        ["stability", 7, "walk him down the hill at dusk"],
      ],
      "If he won't come, Outra Banda need to borrow a keeper. Ask who would wear red.",
    ),
    danger(
      "Something under the boat",
      "Halfway home, the sun goes behind the hill, and the boat's shadow spreads out on the water. There is a crowd in it, looking up. Faintly, from under the keel, comes the sound of a whole stand getting to its feet.",
      "Success gets the boat, and the ball, ashore. New characters come off the bench.",
    ),
    scene(
      "Forty-five minutes",
      `You meant to kick off at noon, when shadows are shortest. But Baltasar had a bad morning, and it is past six when they carry him out in a kitchen chair.

The beans have been picked. The lines are salt. Everybody has come, only to disapprove, and they have somehow ended up on two different sides of the pitch.

The shadow of the old stand has reached the touchline. It will be at the far post in about forty-five minutes.

“I've seen where this goes,” it says. “It starts with shirts. I did all this so that you would stop hating the people over the river. Just tell me what it's *for*.”

Baltasar looks at one watch, and then the other. “Spectators will keep off the field of play,” he says, and blows.

**What do you shout, and at whom?**`,
      "Play the match in two or three posts. Before the last danger, call for the essential choices: the goal can be won only when everyone has made theirs.",
    ),
    challenge(
      "play the match of their life",
      "Nobody is fit. The ball is mostly patches. A third of the pitch is in shadow now, and the winger who ran into it has not run out.",
      [
        ["stamina", 8, "keep running"],
        ["stability", 9, "fetch the ball out of the shadow"],
        ["focus", 8, "see the one pass that is on"],
      ],
      "Salinas score if most of the last step's cards succeed. Otherwise Outra Banda do.",
    ),
    danger(
      "Two minutes of added time",
      "There is one strip of sunlight left, and both teams are in it. The old stand is full again, and its crowd is coming over the rail. Baltasar could blow now. He holds up two fingers.",
      "If anyone succeeds, the whistle goes. Ask the living what they do with their shirts. If they swap them with the other side, He has His answer.",
    ),
  ],
  survivors,
});
