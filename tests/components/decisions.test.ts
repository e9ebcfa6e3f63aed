import { describe, expect, test } from "vitest";
import { answeredBy } from "@/components/table/answered";
import { isWritingTurn, myTurns } from "@/components/table/my-turns";
import { statusOf } from "@/components/table/status";
import { openScene } from "@/lib/play/scenes";
import { retractPost } from "@/lib/timeline/revise-post";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay, type Person } from "../support/game";
import { HOUR, testServices } from "../support/services";

const db = await testDatabase();

async function answered(who: Person) {
  const [turn] = myTurns(await who.seatView());
  const found = answeredBy(turn!, (await who.page()).timeline.blocks);
  return found && { html: found.entry.post.html, isFar: found.isFar };
}

async function challenge(gm: Person, who: Person, body?: string) {
  const { character } = (await who.seatView()).me;
  const { calls } = await gm.offered("call-challenges");
  await gm.move("call-challenges", { calls: [{ ...calls[0], character }] }, body);
}

describe("the first decision", () => {
  test("is the spotlight, answered by the story's box, until a turn blocks the story", async () => {
    const services = testServices(db);
    const { gm, ana } = await gameInPlay(services);
    expect(myTurns(await ana.seatView()).map(isWritingTurn)).toEqual([true]);
    services.advance(HOUR);
    await challenge(gm, ana);
    const seatView = await ana.seatView();
    expect(myTurns(seatView).map(({ blocking }) => blocking)).toEqual([true, false]);
    expect(statusOf(seatView)).toMatch(/^Your turn to try to/);
  });

  test("is the oldest of those that block, unless its scene is paused; a milestone can wait", () => {
    const turn = (id: string, blocking: boolean, at: number, sceneId = "open") => ({
      ...{ id, blocking, sceneId, seatId: "me" },
      openedAt: new Date(at),
    });
    const seatView = {
      me: { id: "me" },
      scenes: [{ id: "paused", isPaused: true }],
      offers: [{ turnId: "candle", declines: true }],
      turns: [
        { ...turn("candle", false, 0), key: "candle" },
        turn("held", true, 1, "paused"),
        turn("newer", true, 4),
        turn("older", true, 3),
        { ...turn("spotlight", false, 2), kind: "spotlight" },
        turn("remember", false, 5),
        { ...turn("theirs", true, 0), seatId: "other" },
      ],
    };
    expect(myTurns(seatView).map(({ id }) => id)).toEqual([
      "older",
      "newer",
      "remember",
      "candle",
      "spotlight",
      "held",
    ]);
  });
});

describe("the post that a decision answers", () => {
  test("is the last in its scene, and is repeated once another scene's comes after", async () => {
    const { gm, ana, bo, cy, sceneId } = await gameInPlay(testServices(db));
    await bo.do(writePost, { body: "The door gives.", sceneId });
    expect(await answered(ana)).toEqual({ html: expect.stringContaining("gives"), isFar: false });
    await gm.do(openScene, { title: "The roof", body: "Wind.", cast: [cy.seatId], closes: [] });
    expect(await answered(ana)).toEqual({ html: expect.stringContaining("gives"), isFar: true });
  });

  test("is never a whisper or a retracted post", async () => {
    const { ana, bo, sceneId } = await gameInPlay(testServices(db));
    const { entryId } = await bo.do(writePost, { body: "A slip.", sceneId });
    await bo.do(retractPost, { entryId });
    await bo.do(writePost, { body: "Psst.", sceneId, whisperTo: [ana.seatId] });
    expect((await answered(ana))?.html).toContain("The lamp gutters.");
  });

  test("is the one that opened the Challenge, and not another player's", async () => {
    const { gm, ana, bo } = await gameInPlay(testServices(db));
    await challenge(gm, ana, "The lock is old.");
    await challenge(gm, bo, "The wall is high.");
    expect(await answered(ana)).toEqual({ html: expect.stringContaining("lock"), isFar: true });
    expect(await answered(bo)).toEqual({ html: expect.stringContaining("wall"), isFar: false });
  });
});
