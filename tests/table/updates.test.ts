import { expect, test, vi } from "vitest";
import { onDemandParts } from "@/app/games/[id]/_parts/on-demand";
import { drawTable } from "@/app/games/[id]/_parts/table";
import type { Seated } from "@/app/games/[id]/seat";
import { digestsOf, patchFor, type Place } from "@/components/seat/parts/patch";
import { claimAward } from "@/lib/awards/claim";
import { seatOf } from "@/lib/game/loaded-game";
import { markRead } from "@/lib/timeline/mark-read";
import { react } from "@/lib/timeline/react";
import { editPost, retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { markClientComponents } from "../support/client-components";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, type Person } from "../support/game";
import { testServices } from "../support/services";

vi.mock("@/app/_request/auth", () => ({}));

await markClientComponents();
const services = testServices(await testDatabase());

const withoutComponents = (key: string, value: unknown) =>
  key === "type" && typeof value === "object" ? undefined : value;

/** An open table, with its mats. `news` updates it, and gives each part that was sent, as text. */
async function openTable(game: Pick<Awaited<ReturnType<typeof gameInPlay>>, "table">, who: Person) {
  let [held, place] = ["", { channel: "story", kept: [] } as Place];
  async function news(wanted = "mats") {
    const table = await game.table();
    const [seatView, reader] = [await who.seatView(), await who.reader()];
    const [seat, user] = [seatOf(table, who.userId), { id: who.userId }];
    const seated = { services, table, seat, user, seatView, reader } as Seated;
    const page = await drawTable(seated, place);
    const parts = [...page.parts, ...(await onDemandParts(seated, [{ part: wanted, of: "" }]))];
    const sent = patchFor(held, parts).filter((item) => item.length === 3);
    [held, place] = [digestsOf(parts), page.place!];
    return sent.map(([name, , value]) => `${name} ${JSON.stringify(value, withoutComponents)}`);
  }
  return { news, first: (await news()).join("\n") };
}

test("only what changed is sent, and a post's words only when they change", async () => {
  const game = await gameInPlay(services);
  const { entryId } = await game.bo.do(writePost, { body: "The first bell." });
  const { first, news } = await openTable(game, game.ana);
  expect(first).toContain("The first bell.");
  expect(await news()).toEqual([]);

  await game.cy.do(writeTalk, { channel: "talk", body: "Brb." });
  expect(await news()).toEqual([expect.stringMatching(/^page\/tabs /)]);

  await markRead(services.db, await game.ana.reader(), [entryId]);
  await game.cy.do(react, { entryId, kind: "laugh", isOn: true });
  const reacted = (await news()).join();
  expect(reacted).toContain("laugh");
  expect(reacted).not.toContain("The first bell.");

  await game.bo.do(editPost, { entryId, body: "The second bell." });
  expect((await news()).join()).toContain("The second bell.");
  await game.bo.do(retractPost, { entryId });
  expect((await news()).join()).toContain("Bo has retracted a post.");
});

test("new posts don't push old ones off an open table", async () => {
  const game = await gameInPlay(services);
  const { news } = await openTable(game, game.gm);
  for (let number = 1; number <= 35; number++) {
    await game.gm.do(writePost, { body: `No. ${number}.` });
  }
  expect((await news()).filter((part) => part.includes("No. "))).toEqual(
    expect.arrayContaining([expect.stringContaining("No. 1."), expect.stringContaining("No. 35.")]),
  );
});

test("a secret changes no part of an outsider's table", async () => {
  const game = await gameInPlay(services);
  await game.ana.do(writePost, { body: "I listen." });
  const [gm, bo, cy] = await Promise.all(
    [game.gm, game.bo, game.cy].map((who) => openTable(game, who)),
  );
  await game.ana.do(writeTalk, { channel: "huddle", body: "Lie to him." });
  expect(await gm!.news()).toEqual([]);
  expect(await cy!.news()).toHaveLength(1);
  await game.ana.do(writePost, { body: "Psst.", whisperTo: [game.bo.seatId] });
  expect((await bo!.news()).join()).toContain("Psst.");
  expect(await cy!.news()).toEqual([]);
});

test("the GM gets the first five claims, and the rest when asked; a player gets none", async () => {
  const game = await gameInMourning(services);
  const sentences = [1, 2, 3, 4, 5, 6, 7].map((number) => `She kept ${number} bees.`);
  for (const body of sentences) {
    const { postId } = await game.ana.do(writePost, { body, threadId: game.threadId });
    await game.ana.do(claimAward, { postId, sentences: [body] });
    services.advance(1000);
  }
  const queued = (parts: string[]) => {
    const text = parts.filter((part) => part.includes('"blockquote"')).join();
    return sentences.filter((sentence) => text.includes(sentence));
  };
  const gm = await openTable(game, game.gm);
  expect(queued(gm.first.split("\n"))).toEqual(sentences.slice(0, 5));
  expect(queued(await gm.news("claims"))).toEqual(sentences.slice(5));
  expect(queued(await (await openTable(game, game.bo)).news("claims"))).toEqual([]);
});
