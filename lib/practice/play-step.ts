import { randomUUID } from "node:crypto";
import { claimAward, objectToClaim } from "@/lib/awards/claim";
import { judgeClaims } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import type { MoveStep, Step } from "@/lib/engine/script";
import { publicReader } from "@/lib/game/audience";
import type { Caller, LoadedGame } from "@/lib/game/loaded-game";
import { isTableTurn } from "@/lib/game/turns";
import type { Result } from "@/lib/platform/result";
import type { Services } from "@/lib/platform/services";
import { makeMove } from "@/lib/play/make-move";
import { pass } from "@/lib/play/pass";
import { openScene } from "@/lib/play/scenes";
import { sentencesOf } from "@/lib/prose/sentences";
import { selectEntries } from "@/lib/timeline/entries";
import { writePost } from "@/lib/timeline/write-post";
import type { Command } from "@/lib/transaction/command";
import { prepareMove } from "./prepare-move";

type AnyMove = { type: string };

export interface StepContext {
  services: Services;
  table: LoadedGame;
  caller: Caller;
}

export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`Refused: ${result.message}`);
  return result.value;
}

async function send<Input, Value>(
  { services, caller }: StepContext,
  command: Command<Input, Value>,
  input: Input,
): Promise<void> {
  unwrap(await command(services, caller, { ...input, key: randomUUID() }));
}

/** Sends the command that a step stands for. Throws if it can't be done as it is written. */
export async function playStep(context: StepContext, step: Step<unknown, AnyMove>): Promise<void> {
  const { services, table, caller } = context;
  const pendingClaims = () => readClaimQueue(services.db, publicReader(caller.gameId));
  switch (step.do) {
    case "move":
      return playMove(context, step);
    case "open-scene": {
      const { title, chapter, body } = step;
      const closes = table.scenes.map(({ id }) => id);
      return send(context, openScene, { title, chapter, body, closes });
    }
    case "post": {
      const threadId = step.inThread ? await newestThread(context) : undefined;
      return send(context, writePost, { body: step.body, voice: voiceOf(step), threadId });
    }
    case "claim": {
      const { id: postId, text } = await latestPost(context);
      const sentences = step.sentences.map(
        (words) => sentencesOf(text).find((sentence) => sentence.includes(words)) ?? words,
      );
      return send(context, claimAward, { postId, sentences });
    }
    case "object": {
      const claim = (await pendingClaims()).find(({ quote }) => quote?.includes(step.sentence));
      return send(context, objectToClaim, { claimId: claim?.id ?? "", objection: step.objection });
    }
    case "judge": {
      const listed = Object.entries(step.points ?? {});
      const verdicts = (await pendingClaims()).map(({ id, quote, points }) => ({
        claimId: id,
        points: listed.find(([words]) => quote?.includes(words))?.[1] ?? points,
      }));
      return send(context, judgeClaims, { verdicts });
    }
    case "pass":
      for (const turn of table.turns) {
        const isMine = turn.seatId === caller.seatId && isTableTurn(turn, "spotlight");
        if (isMine) await send(context, pass, { turnId: turn.id });
      }
  }
}

function voiceOf({ narrator }: { narrator?: boolean }): string | undefined {
  return narrator ? "narrator" : undefined;
}

function playMove(context: StepContext, step: MoveStep<unknown, AnyMove>): Promise<void> {
  const { services, table, caller } = context;
  const prepared = prepareMove(table, caller.seatId, step, services.random);
  if (!prepared.ok) throw new Error(prepared.message);
  const { move, random } = prepared.value;
  const request = { move, body: step.body, voice: voiceOf(step) };
  return send({ ...context, services: { ...services, random } }, makeMove, request);
}

async function newestThread({ services, caller }: StepContext): Promise<string> {
  const thread = await services.db
    .selectFrom("threads")
    .select("id")
    .where("gameId", "=", caller.gameId)
    .orderBy("position", "desc")
    .executeTakeFirstOrThrow();
  return thread.id;
}

async function latestPost({
  services,
  caller,
}: StepContext): Promise<{ id: string; text: string }> {
  const member = services.db.selectFrom("members").select("id").where("seatId", "=", caller.seatId);
  const row = await selectEntries(services.db, publicReader(caller.gameId))
    .where("entries.memberId", "in", member)
    .where("entries.postId", "is not", null)
    .orderBy("entries.seq", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!row?.post) throw new Error("The seat has posted nothing.");
  return row.post;
}
