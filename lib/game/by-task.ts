import { phraseText, type Names, type Phrase } from "@/lib/engine/phrase";

interface Awaited {
  seatId: string;
  task: Phrase;
}

/** Gathers the turns whose task reads the same, so that one sentence can name all of their seats. */
export function byTask<Turn extends Awaited>(
  turns: Turn[],
  names: Names,
): { turn: Turn; seats: string[] }[] {
  const groups = new Map<string, { turn: Turn; seats: string[] }>();
  for (const turn of turns) {
    const task = phraseText(turn.task, names);
    const group = groups.get(task) ?? { turn, seats: [] };
    if (!group.seats.includes(turn.seatId)) group.seats.push(turn.seatId);
    groups.set(task, group);
  }
  return [...groups.values()];
}
