import { writeRemembrance } from "@/lib/awards/remember";
import { makeMove } from "@/lib/play/make-move";
import { writePost } from "@/lib/timeline/write-post";
import { unwrap } from "../play-step";
import { prepareMove } from "../prepare-move";
import { seatFor, send, type AnyStep, type Story } from "./story";

/** Sends the command that a guided story's step stands for. */
export async function perform(story: Story, step: AnyStep): Promise<void> {
  const seat = seatFor(story, step.by);
  switch (step.do) {
    case "move": {
      const prepared = prepareMove(story.table, seat.id, step, story.services.random);
      if (!prepared.ok && step.ifLegal) return;
      const { move, random } = unwrap(prepared);
      const voice = step.narrator ? "narrator" : undefined;
      return send(story, seat, makeMove, { move, body: step.body, voice }, random);
    }
    case "post": {
      const spotlight = (step.spotlight ?? []).map((part) => seatFor(story, part).id);
      const threadId = step.about && (await conversationAbout(story, step.about));
      return send(story, seat, writePost, { body: step.body, spotlight, threadId });
    }
    case "remember": {
      const threadId = await conversationAbout(story, step.about);
      const { body, details } = step;
      return send(story, seat, writeRemembrance, { threadId, body, details });
    }
  }
}

async function conversationAbout({ services, table }: Story, about: string): Promise<string> {
  const thread = await services.db
    .selectFrom("threads")
    .select("id")
    .where("gameId", "=", table.game.id)
    .where("about", "=", about)
    .where("closedBatch", "is", null)
    .executeTakeFirstOrThrow();
  return thread.id;
}
