import { beforeEach, expect, test } from "vitest";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { comeBack, goAway, stopWaiting } from "@/lib/pace/presence";
import { handOver, nameDeputy, takeOver } from "@/lib/seats/hand-over";
import { leaveGame } from "@/lib/seats/leave";
import { writePost } from "@/lib/timeline/write-post";
import { finishChallenge, inRemoval, timedGame, whisper, type TimedGame } from "../pace/support";
import { testDatabase } from "../support/database";
import { person, type Person } from "../support/game";
import { must, testServices } from "../support/services";

const db = await testDatabase();
const services = () => testServices(db);
const DAYS = 24;

beforeEach(() => db.deleteFrom("games").execute());

/** The same person, in whichever seat they hold now. */
async function reseated(game: TimedGame, who: Person) {
  const { me } = await game.seatViewOf(who);
  return person(game.services, { ...who.caller, seatId: me.id }, who.email);
}

async function whoMayTakeOver(game: TimedGame) {
  const seatViews = await Promise.all([game.ana, game.bo, game.cy].map(game.seatViewOf));
  return seatViews.filter(({ canTakeOver }) => canTakeOver).map(({ me }) => me.name);
}

test("handing over in mid-Challenge moves the secrets and the turns", async () => {
  const game = await inRemoval(services());
  await whisper(game, game.bo, "Only for Bo.");
  await game.wait(10);
  const { offers } = await game.gm.seatView();
  await game.gm.do(handOver, { seatId: game.bo.seatId });

  const [bo, gil] = [await reseated(game, game.bo), await reseated(game, game.gm)];
  const seal = (each: { type: string }) => each.type === "seal-cards";
  expect((await bo.seatView()).offers.find(seal)).toEqual(offers.find(seal));
  expect(await game.turnsOf(bo)).toMatchObject([{ dueAt: game.inHours(48) }]);
  expect(await game.owed(bo, "notice")).toMatchObject([{ subject: "you are now the GM" }]);
  expect(await bo.reads()).toContain("Only for Bo.");
  expect(await bo.reads()).toContain("Gil hands the game over to Bo.");
  expect(await gil.seatView()).toMatchObject({
    me: { role: "spectator", name: "Gil" },
    offers: [],
  });
  expect(await game.gm.try(writePost, { body: "And then…" })).toMatchObject({ code: "not-found" });

  await finishChallenge([bo, game.ana, game.cy]);
  expect((await game.rules()).removal).toBeNull();
});

test("a GM's standing orders don't act for the next GM", async () => {
  const game = await inRemoval(services(), { plan: "merciless" });
  const sam = await game.join("Sam", "spectator");
  await game.gm.do(handOver, { seatId: sam.seatId });
  expect((await game.rules()).removal?.standing).toEqual([]);
  const before = await game.actedBy("order", game.gm);
  await finishChallenge([await reseated(game, sam), game.ana, game.bo, game.cy]);
  expect((await game.rules()).removal).toBeNull();
  expect(await game.actedBy("order", game.gm)).toEqual(before);
});

test("after 14 silent days the longest-seated player is told, and may take over", async () => {
  const game = await timedGame(services());
  await game.wait(14 * DAYS - 1);
  expect(await game.ana.try(takeOver, {})).toMatchObject({
    message: expect.stringContaining("you can in 1 day."),
  });
  await game.wait(1);
  await game.wait(1);
  expect(await whoMayTakeOver(game)).toEqual(["Ana"]);
  expect(await game.bo.try(takeOver, {})).toMatchObject({ code: "refused" });
  expect(await game.owed(game.ana, "notice")).toMatchObject([
    { subject: "you can take over as GM" },
  ]);
  expect(await game.owed(game.gm, "notice")).toMatchObject([
    { subject: "your table is waiting for you" },
  ]);

  await game.ana.do(takeOver, {});
  expect(await game.waitsFor()).toEqual(["Ana: say what happens next"]);
  expect((await game.seatViewOf(game.bo)).canTakeOver).toBe(false);
  expect((await game.owed(game.gm, "notice")).at(-1)?.subject).toBe(
    "someone has taken over your game",
  );

  const [ana, gil] = [await reseated(game, game.ana), await reseated(game, game.gm)];
  await ana.do(handOver, { seatId: gil.seatId });
  expect((await game.seatViewOf(game.gm)).me.role).toBe("gm");
});

test("a deputy comes first, unless they have gone quiet or left", async () => {
  const game = await timedGame(services());
  const heir = async () => (await game.gm.seatView()).seats.find(({ isHeir }) => isHeir)?.name;
  await game.gm.do(nameDeputy, { seatId: game.cy.seatId });
  await game.wait(14 * DAYS);
  expect(await whoMayTakeOver(game)).toEqual(["Cy"]);
  await game.gm.do(stopWaiting, { seatId: game.cy.seatId });
  expect(await heir()).toBe("Ana");
  await game.cy.do(comeBack, {});
  expect(await heir()).toBe("Cy");
  must(await leaveGame(game.services, game.cy.caller));
  expect(await heir()).toBe("Ana");
});

test("if the heir is silent too, any player may after 14 days more", async () => {
  const game = await timedGame(services());
  const sam = await game.join("Sam", "spectator");
  await game.wait(14 * DAYS);
  await game.wait(14 * DAYS);
  expect(await whoMayTakeOver(game)).toEqual(["Ana", "Bo", "Cy"]);
  expect(await game.owed(game.cy, "notice")).toHaveLength(1);
  expect(await sam.try(takeOver, {})).toMatchObject({ code: "forbidden" });
});

test("days away are not counted, and any write starts the count again", async () => {
  const game = await timedGame(services());
  await game.gm.do(goAway, { until: game.inHours(30 * DAYS).toISOString() });
  await game.wait(44 * DAYS - 1);
  expect(await whoMayTakeOver(game)).toEqual([]);
  await game.wait(1);
  expect(await whoMayTakeOver(game)).toEqual(["Ana"]);
  await game.gm.do(writePost, { body: "Where were we?" });
  expect(await whoMayTakeOver(game)).toEqual([]);
  await game.wait(14 * DAYS);
  expect(await game.owed(game.ana, "notice")).toHaveLength(2);
});

test("a deleted GM's game can be taken over at once", async () => {
  const game = await timedGame(services());
  await game.passSpotlights(game.ana, game.bo, game.cy);
  await game.gm.do(goAway, { until: game.inHours(30 * DAYS).toISOString() });
  must(await deleteAccount(game.services, game.gm.userId));
  expect(await game.owed(game.ana, "notice")).toMatchObject([
    { subject: "you can take over as GM" },
  ]);
  await game.ana.do(takeOver, {});
  expect(await game.waitsFor()).toEqual(["Ana: say what happens next"]);
  expect((await game.bo.seatView()).seats.map(({ role }) => role)).not.toContain("spectator");
});
