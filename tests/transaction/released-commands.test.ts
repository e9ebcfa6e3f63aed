import { expect, test } from "vitest";
import { commands } from "@/lib/commands";
import { saveReplyAsDraft } from "@/lib/mail/replies/save-as-draft";
import { answerTurn } from "@/lib/play/answer-turn";
import released from "../fixtures/released-commands.json";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

// A name is an API route, and a sentence is hashed into the fingerprint of every request.
test("every released command keeps its name and its sentence", () => {
  const all = Object.entries({ ...commands, answerTurn, keepReply: saveReplyAsDraft });
  expect(Object.fromEntries(all.map(([name, { does }]) => [name, does]))).toMatchObject(released);
});

test("a request that the first release answered is recognised when it is sent again", async () => {
  const { ana } = await gameInPlay(services);
  const answer = { entryId: "the first entry", postId: "the first post" };
  await db
    .insertInto("requests")
    .values({
      memberId: (await ana.reader()).memberId!,
      key: "before-the-upgrade",
      fingerprint: "gJg4xah4P54CdXk_PO4QYpqpv16a2RH5vaTDfIU4Er4",
      answer: JSON.stringify(answer),
      createdAt: services.now(),
    })
    .execute();
  const request = { channel: "talk", body: "Still there?" } as const;
  const retried = await ana.try(commands.writeTalk, request, "before-the-upgrade");
  expect(retried).toEqual({ ok: true, value: answer });
});
