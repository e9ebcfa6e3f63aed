import { GUIDANCE } from "../rulebook/guidance";
import { CAPACITIES, CRAVINGS, HARD_MOVES, OFFERINGS } from "../rulebook/mc-lists";
import { rule } from "./rule";

function drives(list: Record<string, string>): string {
  return Object.entries(list)
    .map(([kind, drive]) => `${kind} (to ${drive})`)
    .join("; ");
}

export const deskRules = [
  rule(
    "npc.roster",
    "NPCs",
    "An NPC has a description, Strings, Conditions and harm, which everyone sees, and notes that only the MC does. A game holds forty living ones.",
  ),
  rule(
    "npc.advantage",
    "Advantage and Disadvantage",
    "NPCs don't roll. Using a target's Condition, spending a String and anything worth +1 each give an Advantage. A Condition that gets in the way and anything worth −1 each give a Disadvantage. Moves can give either, and they cancel in pairs. With an Advantage left, the MC adds support, protection or a set-up. With a Disadvantage, the NPC loses allies, cover, or the strength to go on.",
  ),
  rule(
    "mc.hard-moves",
    "Hard moves",
    `On a miss the MC picks one, writes it as part of the story, and asks what you do. Players see the post and the effects, never which it was. They are: ${Object.values(HARD_MOVES).join("; ")}.`,
  ),
  rule(
    "mc.menace",
    "Menaces and Threats",
    `For the MC's eyes only, a Menace has stakes and Threats, and a Threat has NPCs and perhaps moves of its own. Its craving is one of: ${drives(CRAVINGS)}. Its offering: ${drives(OFFERINGS)}. Its capacity: ${drives(CAPACITIES)}.`,
    "A Threat has exactly one of each.",
  ),
  rule(
    "mc.community",
    "The town and the class",
    "Anyone can add places to the town, or give it a picture. The MC fills a seating chart, and each new name on it becomes an NPC.",
  ),
  rule(
    "mc.guidance",
    "Running the game",
    GUIDANCE.slice(0, 4)
      .map(({ text }) => text)
      .join(" "),
  ),
];
