import type { Entry } from "@/lib/engine/entry";
import type { Ruleset } from "@/lib/engine/ruleset";
import type { Actor } from "@/lib/engine/seats";
import type { Play } from "@/lib/engine/step";
import type { Seat } from "@/lib/game/loaded-game";
import type { PostText } from "./entries";

/** An accepted move, with what the ruleset says of its events. */
export interface DescribedPlay extends Play {
  entries: Entry[];
}

/** The post that came with a move. */
export interface Narration extends PostText {
  writer: Seat;
  /** Set if the writer named a voice, instead of leaving it to default to their character. */
  isVoiceChosen?: boolean;
  /** The thread of the turn that the move answered. Used if the move has no public entry. */
  threadKey: string | undefined;
}

/** One row that a move will add to the timeline. */
export type PlannedEntry =
  | { kind: "fact"; actor: Actor; entry: Entry }
  | { kind: "passage"; actor: Actor; entry: Entry; key: string }
  | {
      kind: "narration";
      narration: Narration;
      where: Pick<Entry, "thread" | "scene" | "beside">;
      /** The character whose outcome the post tells. */
      narrates: string | undefined;
    };

export function describePlays(ruleset: Ruleset, plays: Play[]): DescribedPlay[] {
  return plays.map((play) => ({
    ...play,
    entries: play.events.flatMap((event) => ruleset.describe(event)),
  }));
}

/** The timeline rows of a move and of all that it set off, in reading order. */
export function planEntries(plays: DescribedPlay[], narration?: Narration): PlannedEntry[] {
  const planned = plays.flatMap(({ actor, entries }) =>
    entries.flatMap((entry): PlannedEntry[] => {
      const fact = { kind: "fact", actor, entry } as const;
      return entry.passage ? [fact, { kind: "passage", actor, entry, key: entry.passage }] : [fact];
    }),
  );
  // The first play is the move that was sent. The post belongs to it alone.
  const own = plays[0]?.entries;
  if (!narration || !own) return planned;

  const firstPublic = own.find(({ audience }) => audience === "table");
  const where = firstPublic ?? { thread: narration.threadKey };
  const narrates = own.find((entry) => entry.narrates && !entry.passage)?.narrates;
  // The words come before the cards, except that a thread has to open before a post can go in it.
  const at = firstPublic?.opens
    ? planned.findIndex((it) => it.kind === "fact" && it.entry === firstPublic) + 1
    : 0;
  const speaker = own.find((entry) => entry.lastWordsOf)?.lastWordsOf;
  const voiced =
    speaker && !narration.isVoiceChosen ? { ...narration, characterId: speaker } : narration;
  return planned.toSpliced(at, 0, { kind: "narration", narration: voiced, where, narrates });
}
