export const GUIDANCE: { title: string; text: string }[] = [
  {
    title: "What you are here for",
    text: "Nobody in this story should have a quiet week, and nobody should ever feel entirely at home. Don't plan where it goes: a story that you can steer has been tamed. When you are unsure what to write, write what these notes suggest, what the rules call for, and what is honestly so.",
  },
  {
    title: "The town",
    text: "Put something wrong in the corner of every ordinary room. Let the monsters be lonely and petty and kind, and let the ordinary people do the unforgivable things. Whoever opens a door to the characters wants something for it, and whenever one of them is happy, work out who is paying.",
  },
  {
    title: "Your NPCs",
    text: "Give each a name, somewhere else to be, and one plain want that sets two of the characters at odds. Then don't protect them. They are there to be loved, wronged and lost, and you can always enrol another.",
  },
  {
    title: "Your posts",
    text: "Write to the character, by name, and not to the player. Let a hard move look like the next thing that happens, and never say which one it was. Ask the question that they hoped you wouldn't, and build on the answer. Be on their side while you do it, and now and then hand a decision of yours to somebody else.",
  },
  {
    title: "The first session",
    text: "The backstories are your material, so ask about them, and leave some answers hanging. Follow the characters through a day, fill the seating chart with people who have names, and try each pair of them alone in a room. Lean on whatever they can't control, until someone has to roll; if it comes to blows, let it. By the end you should know what each one wants and dreads, and have a suspicion about the Menace.",
  },
  {
    title: "Teaching the game",
    text: "Begin with posting and rolling, and explain the rest when it first matters, with the case at hand as your example. Before anyone chooses, make sure that they know what the choice can cost.",
  },
];
