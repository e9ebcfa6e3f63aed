import { beforeEach, describe, expect, test, vi } from "vitest";
import { ANONYMOUS, deleteAccount } from "@/lib/accounts/delete-account";
import { gmOf } from "@/lib/game/loaded-game";
import { findReader } from "@/lib/game/membership";
import { takeDefault } from "@/lib/pace/turn-controls";
import { createGame } from "@/lib/seats/create-game";
import { addInvitation, openInvitations, seatOffers } from "@/lib/seats/invitations";
import { revokeInvitation } from "@/lib/seats/invite";
import { joinGame } from "@/lib/seats/join-game";
import { leaveGame } from "@/lib/seats/leave";
import { offerSeat, removeMember, retireSeat } from "@/lib/seats/manage";
import { renameSelf, retitleGame } from "@/lib/seats/rename";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import {
  awaitingAna,
  finishChallenge,
  inRemoval,
  timedGame,
  whisper,
  type TimedGame,
} from "../pace/support";
import { testDatabase } from "../support/database";
import { person, type Person } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = () => testServices(db);

beforeEach(() => db.deleteFrom("games").execute());

async function offer(game: TimedGame, { seatId }: Person) {
  const { path } = await game.gm.do(offerSeat, { seatId });
  return path.replace("/join/", "");
}

async function accept(game: TimedGame, token: string) {
  const { id: userId, email } = await addUser(db, "Dee");
  const seat = must(await joinGame(game.services, userId, { token, name: "Dee" }));
  return person(game.services, { ...seat, userId }, email);
}

describe("a player vanishes owing a card", () => {
  test("the GM can default the seat", async () => {
    const game = await inRemoval(services());
    await game.wait(48);
    const owed = (await game.seatViewOf(game.gm)).turns.find(
      ({ seatId }) => seatId === game.ana.seatId,
    );
    await game.gm.do(takeDefault, { turnId: owed!.id });
    await finishChallenge([game.gm, game.bo, game.cy]);
    expect((await game.rules()).removal).toBeNull();
  });

  test("the GM can reassign it: cards and turns pass on, with a fresh clock and mail", async () => {
    const game = await inRemoval(services());
    await whisper(game, game.ana, "Only for Ana.");
    await saveDraft(db, game.ana.caller, { key: "post", body: "Unsent" }, game.services.now());
    await game.wait(40);
    const { view, offers } = await game.ana.seatView();
    const dee = await accept(game, await offer(game, game.ana));

    expect(await dee.seatView()).toMatchObject({ me: { id: game.ana.seatId }, view, offers });
    const turns = await game.turnsOf(dee);
    expect(turns).toMatchObject([{ dueAt: game.inHours(48), warnedAt: null }]);
    expect(await game.owed(dee, "turn")).toEqual([{ kind: "turn", turnId: turns[0]!.id }]);
    expect(await dee.reads()).not.toContain("Only for Ana.");
    expect(await readDrafts(db, dee.userId, game.gameId)).toEqual({});
    expect(await findReader(db, game.ana.caller)).toBeNull();
    expect((await game.bo.reads()).at(-1)).toBe("Dee takes the seat that Ana had.");

    await finishChallenge([game.gm, dee, game.bo, game.cy]);
    expect((await game.rules()).removal).toBeNull();
    expect(await game.actedBy("default", dee)).toEqual([]);
  });

  test("the GM can retire it", async () => {
    const game = await inRemoval(services());
    const token = await offer(game, game.ana);
    await game.gm.do(retireSeat, { seatId: game.ana.seatId });
    await finishChallenge([game.gm, game.bo, game.cy]);
    expect((await game.rules()).removal).toBeNull();
    expect((await game.bo.seatView()).seats.map(({ name }) => name)).toEqual(["Gil", "Bo", "Cy"]);
    await expect(accept(game, token)).rejects.toThrow("withdrawn");
  });
});

describe("giving a seat away", () => {
  test("the invitation works once, and a new one withdraws the last", async () => {
    const game = await timedGame(services());
    const stale = await offer(game, game.ana);
    const token = await offer(game, game.ana);
    const gm = gmOf(await game.table());
    expect(await seatOffers(db, gm)).toMatchObject([{ token }]);
    expect((await openInvitations(db, gm)).map((each) => each.token)).not.toContain(token);
    await expect(accept(game, stale)).rejects.toThrow("withdrawn");
    await accept(game, token);
    await expect(accept(game, token)).rejects.toThrow("already been used");
  });

  test("it can be mailed", async () => {
    const game = await timedGame(services());
    await game.gm.do(offerSeat, { seatId: game.ana.seatId, address: "Dee <Dee@Vigil.test>" });
    await game.wait(0);
    const [invitation] = await seatOffers(db, gmOf(await game.table()));
    const mails = await db
      .selectFrom("shownMail")
      .select("text")
      .where("recipient", "=", "dee@vigil.test")
      .execute();
    expect(mails).toEqual([{ text: expect.stringContaining(`/join/${invitation!.token}`) }]);
  });

  test("a spectator can accept it, and another player can't", async () => {
    const game = await timedGame(services());
    const sam = await game.join("Sam", "spectator");
    const token = await offer(game, game.ana);
    expect(must(await joinGame(game.services, game.bo.userId, { token, name: "Bo" })).seatId).toBe(
      game.bo.seatId,
    );
    await joinGame(game.services, sam.userId, { token, name: "Sam" });
    expect((await game.gm.seatView()).seats.map(({ name }) => name)).toEqual([
      "Gil",
      "Sam",
      "Bo",
      "Cy",
    ]);
  });

  test("an emptied seat that is on offer keeps its turns until their deadline", async () => {
    const game = await awaitingAna(services());
    await offer(game, game.ana);
    await game.gm.do(removeMember, { seatId: game.ana.seatId });
    const [invitation] = await seatOffers(db, gmOf(await game.table()));
    await game.gm.do(revokeInvitation, { invitationId: invitation!.id });
    await game.wait(47);
    expect(await game.turnsOf(game.ana)).toMatchObject([{ id: game.turn.id }]);
    await game.wait(1);
    expect(await game.turnsOf(game.ana)).toEqual([]);
  });
});

describe("leaving", () => {
  test("queued mail goes with the player, play goes on, and the GM is told", async () => {
    const game = await awaitingAna(services());
    expect(await game.owed(game.ana, "turn")).not.toEqual([]);
    must(await leaveGame(game.services, game.ana.caller));
    expect(await game.owed(game.ana, "turn")).toEqual([]);
    expect(await game.turnsOf(game.ana)).toEqual([]);
    expect(await game.owed(game.gm, "notice")).toMatchObject([
      { subject: "a player has left the table" },
    ]);
    expect(await game.ana.try(writePost, { body: "One more thing." })).toMatchObject({
      code: "not-found",
    });

    const dee = await accept(game, await offer(game, game.ana));
    expect(await game.isQuiet(dee)).toBe(false);
    expect(await dee.reads()).toContain("Ana leaves the table.");
  });

  test("standing orders go too, and don't act for a successor", async () => {
    const game = await inRemoval(services());
    await game.ana.move("declare", { plan: "stay" });
    const dee = await accept(game, await offer(game, game.ana));
    expect((await game.rules()).removal?.standing).toEqual([]);
    expect((await game.rules()).players.map(({ lastOrders }) => lastOrders)).toEqual([
      null,
      null,
      null,
    ]);
    const before = await game.actedBy("order", dee);
    await finishChallenge([game.gm, dee, game.bo, game.cy]);
    expect((await game.rules()).removal).toBeNull();
    expect(await game.actedBy("order", dee)).toEqual(before);
  });

  test("a GM with players has to hand over first", async () => {
    const game = await timedGame(services());
    expect(await leaveGame(game.services, game.gm.caller)).toMatchObject({
      message: "Your players need someone to run the game. Hand it over first.",
    });
  });

  test("someone removed can't return by an old link, only by a new one", async () => {
    const game = await timedGame(services());
    const sam = await game.join("Sam", "spectator");
    const link = () =>
      addInvitation(db, { gameId: game.gameId, role: "player", email: null }, game.services.now());
    const rejoin = ({ token }: { token: string }) =>
      joinGame(game.services, sam.userId, { token, name: "Sam" });
    const old = await link();
    expect(await game.bo.try(removeMember, { seatId: sam.seatId })).toMatchObject({
      code: "forbidden",
    });
    await game.gm.do(removeMember, { seatId: sam.seatId });
    expect((await game.gm.seatView()).seats).toHaveLength(4);
    expect(await rejoin(old)).toMatchObject({ code: "refused" });
    game.services.advance(HOUR);
    expect(await rejoin(await link())).toMatchObject({ ok: true });
  });

  test("the GM has no power over their own seat, or another game's", async () => {
    const game = await timedGame(services());
    const other = await timedGame(game.services);
    for (const command of [removeMember, retireSeat]) {
      expect(await game.gm.try(command, { seatId: game.gm.seatId })).toMatchObject({
        code: "refused",
      });
      expect(await game.gm.try(command, { seatId: other.ana.seatId })).toMatchObject({
        code: "not-found",
      });
    }
  });
});

describe("deleting an account", () => {
  test("in mid-Challenge, the seat is anonymised and the game goes on", async () => {
    const game = await inRemoval(services());
    const { userId, caller, email } = game.ana;
    await game.ana.do(writeTalk, { channel: "talk", body: "Good luck, all." });
    await game.wait(24);
    await saveDraft(db, caller, { key: "post", body: "Unsent" }, game.services.now());
    await db
      .insertInto("Session")
      .values({ sessionToken: "ana", userId, expires: game.inHours(9) })
      .execute();
    await createGame(
      game.services,
      userId,
      { ruleset: "curse", title: "A trial", name: "Ana" },
      "practice",
    );

    must(await deleteAccount(game.services, userId));
    const seen = await game.bo.seatView();
    expect(seen.seats[1]).toMatchObject({ name: ANONYMOUS, isOccupied: false });
    expect(JSON.stringify([seen, await game.bo.reads()])).not.toMatch(/\bAna\b/);
    expect(await game.bo.reads("talk")).toEqual(["Good luck, all."]);
    expect(await db.selectFrom("games").select("id").execute()).toEqual([{ id: game.gameId }]);
    for (const table of ["Session", "drafts", "members"] as const) {
      expect(await db.selectFrom(table).selectAll().where("userId", "=", userId).execute()).toEqual(
        [],
      );
    }
    expect(
      await db.selectFrom("shownMail").selectAll().where("recipient", "=", email).execute(),
    ).toEqual([]);

    await finishChallenge([game.gm, game.bo, game.cy]);
    expect((await game.rules()).removal).toBeNull();
    expect(await deleteAccount(game.services, userId)).toMatchObject({ code: "not-found" });
  });

  test("a seat left long ago is anonymised too, and so is one in a game that can't be loaded", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
    const game = await timedGame(services());
    await accept(game, await offer(game, game.ana));
    must(await deleteAccount(game.services, game.ana.userId));
    expect(await game.cy.reads()).toContain(`Dee takes the seat that ${ANONYMOUS} had.`);

    await db.updateTable("games").set({ stateVersion: 9999 }).execute();
    must(await deleteAccount(game.services, game.bo.userId));
    logged.mockRestore();
    expect(
      await db.selectFrom("members").selectAll().where("seatId", "=", game.bo.seatId).execute(),
    ).toMatchObject([{ name: ANONYMOUS, userId: null, leftAt: game.services.now() }]);
  });
});

test("a new name reaches the past, and a new title the table", async () => {
  const game = await timedGame(services());
  await game.ana.do(renameSelf, { name: " Anne  Marie " });
  await game.gm.do(retitleGame, { title: "Ashes" });
  expect(await game.bo.reads()).toContain("Anne Marie takes a seat at the table.");
  expect((await game.bo.seatView()).game.title).toBe("Ashes");
  expect(await game.ana.try(renameSelf, { name: " " })).toMatchObject({
    message: "The name can't be empty.",
  });
  expect(await game.ana.try(retitleGame, { title: "Mine" })).toMatchObject({ code: "forbidden" });
});
