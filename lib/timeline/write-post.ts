import { z } from "zod";
import { MAX_PLAYERS } from "@/lib/engine/limits";
import type { AudienceKey } from "@/lib/game/audience";
import { castOf, isOccupied, sceneOf, type Seat } from "@/lib/game/loaded-game";
import { answerSpotlight, handSpotlight, type Place } from "@/lib/game/spotlight";
import { voice } from "@/lib/game/voice";
import { DONE, ok, refuse, type Result } from "@/lib/platform/result";
import { applyTableMove } from "@/lib/transaction/apply-move";
import { body, command, id } from "@/lib/transaction/command";
import { addEntry, addPost } from "@/lib/transaction/entries";
import type { GameTransaction } from "@/lib/transaction/game-transaction";
import { takeVoice } from "@/lib/transaction/introduce";
import { quoteProblem } from "@/lib/transaction/quotes";
import { findThread } from "@/lib/transaction/threads";

const storyPost = z.object({
  body,
  voice,
  sceneId: id.optional(),
  threadId: id.optional(),
  /**
   * Who gets the spotlight. By default the GM's post in a scene gives it to the cast, and other
   * posts to nobody.
   */
  spotlight: z.array(id).max(MAX_PLAYERS).optional(),
  /** Makes it a whisper, read only by the GM and these seats' present occupants. */
  whisperTo: z
    .array(id)
    .max(MAX_PLAYERS + 1)
    .optional(),
  occupants: z
    .array(id)
    .max(MAX_PLAYERS + 1)
    .optional()
    .describe("For Vigil's own forms: who the writer saw in the whisper's seats. Leave it out."),
});

export const FINISHED = refuse("refused", "This story is finished. Table talk is still open.");

export interface Posted {
  entryId: string;
  postId: string;
}

/** Narration or speech, in a scene or in one of its threads. */
export const writePost = command({
  does: "post in the story",
  who: "playing",
  input: storyPost,
  run: postInStory,
});

export async function postInStory(
  tx: GameTransaction,
  me: Seat,
  input: z.output<typeof storyPost>,
): Promise<Result<Posted>> {
  const { table } = tx;
  if (table.game.phase === "finished") return FINISHED;
  const place = await placeFor(tx, me, input);
  if (!place.ok) return place;
  const speech = { ...place.value, voice: input.voice, isPublic: !input.whisperTo };
  const speaker = await takeVoice(tx, me, speech);
  if (!speaker.ok) return speaker;
  const audience = audienceFor(tx, me, input);
  if (!audience.ok) return audience;
  const leak = await quoteProblem(tx, me, input.body, audience.value);
  if (leak) return leak;

  const postId = addPost(tx, me, { body: input.body, characterId: speaker.value });
  const entryId = addEntry(tx, { ...place.value, audience: audience.value }, { postId });
  // A whisper doesn't move the spotlight, which is public and would give the whisper away.
  if (input.whisperTo) return ok({ entryId, postId });
  const passed = await moveSpotlightOn(tx, me, place.value, input.spotlight);
  return passed.ok ? ok({ entryId, postId }) : passed;
}

function audienceFor(
  { table }: GameTransaction,
  me: Seat,
  { whisperTo, occupants }: z.output<typeof storyPost>,
): Result<AudienceKey[]> {
  if (!whisperTo && !occupants) return ok(["table"]);
  const wanted = new Set(whisperTo?.filter((seatId) => seatId !== me.id));
  if (wanted.size === 0) return refuse("invalid", "Choose who hears the whisper.");
  const listeners = table.seats.filter(
    (seat) => wanted.has(seat.id) && isOccupied(seat) && seat.role !== "spectator",
  );
  if (listeners.length < wanted.size) {
    return refuse("refused", "A whisper can go only to someone who is playing now.");
  }
  if (occupants && listeners.some(({ member }) => !occupants.includes(member.id))) {
    return refuse("refused", "Someone who was to hear this has left, so it wasn't sent.");
  }
  return ok(["gm", ...[me, ...listeners].map(({ member }) => `member:${member.id}` as const)]);
}

async function placeFor(
  tx: GameTransaction,
  me: Seat,
  { sceneId, threadId }: { sceneId?: string; threadId?: string },
): Promise<Result<Place>> {
  if (threadId) {
    const thread = await findThread(tx, "id", threadId);
    return thread
      ? ok({ sceneId: thread.sceneId, thread })
      : refuse("not-found", "That thread is not in this game.");
  }
  if (sceneId && !tx.table.scenes.some((scene) => scene.id === sceneId)) {
    return refuse("refused", "That scene has closed. You can post this in an open one.");
  }
  return ok({ sceneId: sceneId ?? sceneOf(tx.table, me.id)?.id ?? null, thread: null });
}

/** After a public post: closes its writer's spotlight, and may give others one. */
export async function moveSpotlightOn(
  tx: GameTransaction,
  me: Seat,
  place: Place,
  chosen: string[] | undefined,
): Promise<Result> {
  const { table } = tx;
  answerSpotlight(table, me.id, place);
  if (table.game.phase !== "play") return DONE;
  const leads = me.role === "gm" && !place.thread;
  const scene = table.scenes.find(({ id }) => id === place.sceneId);
  const seats = chosen ?? (leads ? castOf(table, scene).map(({ id }) => id) : []);
  const others = seats.filter((seat) => seat !== me.id);
  handSpotlight(table, tx.now, others, place);
  return me.role === "gm" ? applyTableMove(tx, { type: "table/gm-narrated" }) : DONE;
}
