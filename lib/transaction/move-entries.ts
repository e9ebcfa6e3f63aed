import type { Entry } from "@/lib/engine/entry";
import type { Play } from "@/lib/engine/step";
import { audienceKeys } from "@/lib/game/audience";
import { sceneOf, type Seat } from "@/lib/game/loaded-game";
import { answerSpotlight, handSpotlight, type Place } from "@/lib/game/spotlight";
import { addEntry, addPost, type PostText } from "./entries";
import type { GameTransaction } from "./game-transaction";
import { closeThread, findThread, openThread } from "./threads";
import { findPassage } from "./writings";

/** The post that came with a move. */
export interface Narration extends PostText {
  writer: Seat;
  /** Set if the writer named a voice, and didn't just leave it to their character. */
  isVoiceChosen?: boolean;
  /** The thread of the turn that the move answered, for a move that shows nothing itself. */
  threadKey: string | undefined;
}

/** Writes a batch into the timeline: what the ruleset says of each event, and the move's post. */
export async function tell(
  tx: GameTransaction,
  plays: Play[],
  narration?: Narration,
): Promise<void> {
  const { ruleset } = tx.table;
  for (const [index, play] of plays.entries()) {
    const entries = play.events.flatMap((event) => ruleset.describe(event));
    const lead = entries.find((entry) => entry.audience === "table");
    const narrate = async (): Promise<void> => {
      if (index > 0 || !narration) return;
      const { writer, threadKey, body, passage } = narration;
      const place = await placeOf(tx, writer.id, lead ?? { thread: threadKey });
      const narrates = entries.find((entry) => entry.narrates && !entry.passage)?.narrates;
      const text = { body, passage, characterId: speakerOf(tx, narration, narrates) };
      addEntry(tx, place, { postId: addPost(tx, writer, text), narrates });
      answerSpotlight(tx.table, writer.id, place);
    };

    // The words come before the cards, but a thread has to open before they can stand in it.
    if (!lead?.opens) await narrate();
    for (const entry of entries) {
      await tellEntry(tx, play, entry, entry === lead && entry.opens ? narrate : undefined);
    }
  }
}

/** An outcome is told as its own character or as narrator, never as whoever the seat plays by then. */
function speakerOf(
  { table }: GameTransaction,
  { writer, characterId, isVoiceChosen }: Narration,
  narrates: string | undefined,
): PostText["characterId"] {
  if (!narrates || isVoiceChosen) return characterId;
  const cast = table.ruleset.cast(table.state);
  return cast.some(({ id, seat }) => id === narrates && seat === writer.id) ? narrates : null;
}

async function placeOf(
  tx: GameTransaction,
  seatId: string,
  { thread: key, scene }: Pick<Entry, "thread" | "scene">,
): Promise<Place> {
  const { table } = tx;
  const thread = key === undefined ? null : await findThread(tx, "key", key);
  if (thread) return { thread, sceneId: thread.sceneId };
  const open = table.scenes.find(({ id }) => id === scene) ?? sceneOf(table, seatId);
  return { thread, sceneId: open?.id ?? null };
}

async function tellEntry(
  tx: GameTransaction,
  { actor }: Play,
  entry: Entry,
  onOpened?: () => Promise<void>,
): Promise<void> {
  if (entry.opens && entry.thread) openThread(tx, entry.thread, entry.opens, actor.seat);
  const place = await placeOf(tx, actor.seat, entry);
  const placement = {
    ...place,
    audience: audienceKeys(entry.audience),
    batch: tx.table.game.lastBatch,
  };
  const { says, pieces, rule, weight, character, premise } = entry;
  const by = actor.by === "self" ? undefined : actor.by;
  addEntry(tx, placement, { fact: { says, pieces, rule, weight, character, premise, by } });
  await onOpened?.();

  const postId = entry.passage && (await findPassage(tx, entry.passage));
  if (postId) addEntry(tx, placement, { postId, narrates: entry.narrates });
  if (entry.spotlight) {
    const others = entry.spotlight.filter((seat) => seat !== actor.seat);
    // A thread may have outlived its scene, where nobody can answer any more.
    const isOpen = tx.table.scenes.some(({ id }) => id === place.sceneId);
    if (isOpen || !entry.closes) handSpotlight(tx.table, tx.now, others, place);
  }
  if (entry.closes && place.thread) await closeThread(tx, place.thread);
}
