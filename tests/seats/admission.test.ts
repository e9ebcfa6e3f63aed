import { expect, test } from "vitest";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { readMyTurns } from "@/lib/accounts/my-games";
import { gmOf, seatOf } from "@/lib/game/loaded-game";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { readShownMail } from "@/lib/mail/sending/shown";
import { goAway } from "@/lib/pace/presence";
import { after, DAY } from "@/lib/platform/time";
import { playXCard, resumePlay } from "@/lib/safety/x-card";
import { handOver, takeOver } from "@/lib/seats/hand-over";
import { readWelcome } from "@/lib/seats/invitation-page";
import { addInvitation, openInvitations } from "@/lib/seats/invitations";
import { inviteByMail } from "@/lib/seats/invite";
import { joinGame } from "@/lib/seats/join-game";
import { leaveGame } from "@/lib/seats/leave";
import { offerSeat, retireSeat } from "@/lib/seats/manage";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame, person } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const saying = (words: string) => ({ ok: false, message: expect.stringContaining(words) });

async function linkTo(gameId: string, role: "player" | "spectator" = "player") {
  return (await addInvitation(db, { gameId, role, email: null }, services.now())).token;
}
const join = ({ userId }: { userId: string }, token: string) =>
  joinGame(services, userId, { token, name: "Sam" });
const stranger = async () => ({ userId: (await addUser(db, "Sam")).id });

async function mailsTo(address: string) {
  await drainOutbox(services);
  const mails = await readShownMail(db, null);
  return mails.filter(({ recipient }) => recipient === address).map(({ text }) => text);
}

test("a spectator and a former GM who accept an invitation to play get a player's seat", async () => {
  const game = await newGame(services);
  const sam = await game.join("Sam", "spectator");
  await game.gm.do(handOver, { seatId: game.ana.seatId });
  const [toWatch, toPlay] = [await linkTo(game.gameId, "spectator"), await linkTo(game.gameId)];
  for (const who of [sam, game.gm]) {
    expect(must(await readWelcome(db, toWatch, who.userId)).isSeated).toBe(true);
    expect(must(await readWelcome(db, toPlay, who.userId)).isSeated).toBe(false);
    const { seatId } = must(await join(who, toPlay));
    expect(must(await join(who, toWatch)).seatId).toBe(seatId);
    expect(seatOf(await game.table(), who.userId)).toMatchObject({ id: seatId, role: "player" });
  }
  expect((await game.bo.seatView()).seats.map(({ role }) => role)).not.toContain("spectator");
});

test("a full table says so on the page, and its spectator goes on watching", async () => {
  const game = await newGame(services);
  const sam = await game.join("Sam", "spectator");
  for (const name of ["Di", "Ed", "Flo", "Gus", "Hal"]) await game.join(name);
  const token = await linkTo(game.gameId);
  expect(await readWelcome(db, token)).toMatchObject(saying("table is full"));
  expect(await join(sam, token)).toMatchObject(saying("table is full"));
  expect(seatOf(await game.table(), sam.userId)?.id).toBe(sam.seatId);
});

test("a link says that the GM has deleted their account, until a player takes over", async () => {
  const game = await newGame(services);
  const token = await linkTo(game.gameId);
  await game.gm.do(inviteByMail, { addresses: "late@vigil.test" });
  must(await deleteAccount(services, game.gm.userId));
  expect(await readWelcome(db, token)).toMatchObject(saying("GM has left"));
  expect(await join(await stranger(), token)).toMatchObject(saying("takes the game over"));
  expect(await mailsTo("late@vigil.test")).toEqual([]);
  await game.ana.do(takeOver, {});
  expect(await join(await stranger(), token)).toMatchObject({ ok: true });
});

test("a link to a game that everyone has left promises nothing", async () => {
  const { gameId, ana, bo, cy, gm } = await newGame(services);
  const token = await linkTo(gameId);
  for (const { caller } of [ana, bo, cy, gm]) must(await leaveGame(services, caller));
  expect(await readWelcome(db, token)).toMatchObject({
    message: "This game's GM has left, so nobody can join.",
  });
});

test("the old link doesn't seat someone who was replaced or retired, but does one who left", async () => {
  const { gameId, gm, ana, bo, cy } = await newGame(services);
  const old = await linkTo(gameId);
  const { path } = await gm.do(offerSeat, { seatId: ana.seatId });
  must(await join(await stranger(), path.replace("/join/", "")));
  await gm.do(retireSeat, { seatId: bo.seatId });
  must(await leaveGame(services, cy.caller));
  services.advance(HOUR);
  for (const who of [ana, bo]) {
    expect(await readWelcome(db, old, who.userId)).toMatchObject(saying("new invitation"));
    expect(await join(who, old)).toMatchObject(saying("new invitation"));
    expect(await join(who, await linkTo(gameId))).toMatchObject({ ok: true });
  }
  expect(await join(cy, old)).toMatchObject({ ok: true });
});

test("inviting twice makes one invitation, and mails again only a day later", async () => {
  const { gm, ana, table } = await newGame(services);
  const invite = async () => {
    await gm.do(inviteByMail, { addresses: "twice@vigil.test" });
    return (await gm.do(offerSeat, { seatId: ana.seatId, address: "heir@vigil.test" })).path;
  };
  const counts = async () => [
    (await mailsTo("twice@vigil.test")).length,
    (await mailsTo("heir@vigil.test")).length,
  ];
  const path = await invite();
  expect(await invite()).toBe(path);
  expect(await counts()).toEqual([1, 1]);
  services.advance(DAY - 1);
  await invite();
  expect(await counts()).toEqual([1, 1]);
  services.advance(1);
  expect(await invite()).toBe(path);
  expect(await counts()).toEqual([2, 2]);
  const open = await openInvitations(db, gmOf(await table()));
  expect(open.flatMap(({ email }) => email ?? [])).toEqual(["twice@vigil.test"]);
});

test("a seat's invitation names its character", async () => {
  const { gm, ana } = await gameInPlay(services);
  const { path } = await gm.do(offerSeat, { seatId: ana.seatId, address: "mara@vigil.test" });
  expect(must(await readWelcome(db, path.replace("/join/", ""))).character).toBe("Mara");
  await gm.do(inviteByMail, { addresses: "fresh@vigil.test" });
  expect(await mailsTo("mara@vigil.test")).toEqual([expect.stringContaining("and play Mara.")]);
  expect(await mailsTo("fresh@vigil.test")).toEqual([expect.not.stringContaining("take over")]);
});

test("someone who is handed the game stays away, and one who takes it over is back", async () => {
  const game = await gameInPlay(services);
  const until = after(services.now(), 5 * DAY);
  for (const who of [game.ana, game.bo]) await who.do(goAway, { until: until.toISOString() });
  await game.gm.do(handOver, { seatId: game.ana.seatId });
  expect(gmOf(await game.table()).member).toMatchObject({ name: "Ana", awayUntil: until });
  expect(await game.cy.reads()).toContain("Ana is still away, so the GM’s clocks are stopped.");

  must(await deleteAccount(services, game.ana.userId));
  await game.bo.do(takeOver, {});
  const asGm = person(services, { ...game.bo.caller, seatId: game.gm.seatId }, game.bo.email);
  expect(gmOf(await game.table()).member).toMatchObject({ name: "Bo", awayUntil: null });
  expect(await asGm.reads()).toContain("Bo is back.");
});

test("the front page has no turn in a paused scene, but the GM's to resume it", async () => {
  const { gm, ana, bo, sceneId } = await gameInPlay(services);
  const before = await readMyTurns(db, ana.userId);
  expect(before).toHaveLength(1);
  await bo.do(playXCard, { sceneId });
  expect(await readMyTurns(db, ana.userId)).toEqual([]);
  expect(await readMyTurns(db, gm.userId)).toMatchObject([
    { task: expect.stringContaining("see to the X-card") },
  ]);
  await gm.do(resumePlay, { sceneId });
  expect(await readMyTurns(db, ana.userId)).toMatchObject([{ id: before[0]!.id }]);
});
