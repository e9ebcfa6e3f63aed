import { expect, test } from "vitest";
import { readMyGames, readMyTurns } from "@/lib/accounts/my-games";
import { gmOf } from "@/lib/game/loaded-game";
import { createGame } from "@/lib/seats/create-game";
import { readWelcome } from "@/lib/seats/invitation-page";
import { openInvitations } from "@/lib/seats/invitations";
import { inviteByMail, revokeInvitation } from "@/lib/seats/invite";
import { joinGame } from "@/lib/seats/join-game";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame } from "../support/game";
import { addUser, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

type Game = Awaited<ReturnType<typeof newGame>>;
const mailed = async ({ table }: Game) =>
  (await openInvitations(db, gmOf(await table()))).filter(({ email }) => email);
const join = async (token: string, name = "Di") =>
  joinGame(services, (await addUser(db, name)).id, { token, name });

test.each([
  [{ title: " " }, "The title can't be empty."],
  [{ ruleset: "chess" }, "Vigil doesn't know that game."],
  [{ options: { wick: 21 } }, expect.stringContaining("The wick")],
])("a game with %o is refused", async (details, message) => {
  const { id } = await addUser(db, "Gil");
  const request = { ruleset: "curse", title: "T", name: "Gil", ...details };
  expect(await createGame(services, id, request)).toMatchObject({ message });
  expect(await readMyGames(db, id)).toEqual([]);
});

test.each([
  "Di@Example.org, ed@example.org",
  " di@example.org\ned@example.org; DI@example.org ",
  '"Doe, Di" <di@example.org>, Ed Fox <ed@example.org>',
  "di@example.org Ed <ed@example.org>",
  "mailto:di@example.org ｅｄ@example.org",
])("the list %j invites two people", async (addresses) => {
  const game = await newGame(services);
  await game.gm.do(inviteByMail, { addresses });
  expect((await mailed(game)).map(({ email }) => email).sort()).toEqual([
    "di@example.org",
    "ed@example.org",
  ]);
});

test("one bad address is named, and nobody is invited", async () => {
  const game = await newGame(services);
  expect(
    await game.gm.try(inviteByMail, { addresses: "di@example.org, ed.example.org" }),
  ).toMatchObject({
    message: "“ed.example.org” is not a mail address.",
  });
  expect(await mailed(game)).toEqual([]);
});

test("mailed invitations are limited by the day", async () => {
  const game = await newGame(testServices(db, { VIGIL_INVITATIONS_PER_DAY: "2" }));
  await game.gm.do(inviteByMail, { addresses: "a@example.org b@example.org" });
  expect(await game.gm.try(inviteByMail, { addresses: "c@example.org" })).toMatchObject({
    code: "rate-limited",
  });
});

test("a mailed invitation admits one person, however they race", async () => {
  const game = await newGame(services);
  await game.gm.do(inviteByMail, { addresses: "di@example.org" });
  const token = (await mailed(game))[0]?.token ?? "";
  const results = await Promise.all([join(token), join(token, "Ed")]);
  expect(results.filter(({ ok }) => ok)).toHaveLength(1);
  expect(await readWelcome(db, token)).toMatchObject({
    message: expect.stringContaining("already been used"),
  });
});

test("a withdrawn or unknown invitation admits nobody", async () => {
  const game = await newGame(services);
  const [link] = await openInvitations(db, gmOf(await game.table()));
  await game.gm.do(revokeInvitation, { invitationId: link?.id ?? "" });
  expect(await join(link?.token ?? "")).toMatchObject({
    message: expect.stringContaining("withdrawn"),
  });
  expect(await join("no\0such")).toMatchObject({ code: "not-found" });
});

test("joining twice keeps one seat, and a table holds eight players", async () => {
  const game = await newGame(services);
  const token = (await openInvitations(db, gmOf(await game.table())))[0]?.token ?? "";
  expect(await joinGame(services, game.ana.userId, { token, name: "Again" })).toMatchObject({
    value: { seatId: game.ana.seatId },
  });
  for (let seat = 4; seat <= 8; seat++) expect(await join(token)).toMatchObject({ ok: true });
  expect(await join(token)).toMatchObject({
    message: expect.stringContaining("at most 8 players"),
  });
});

test("a late joiner is asked for a character, on the front page too", async () => {
  const game = await gameInPlay(services);
  const di = await game.join("Di");
  expect(await readMyTurns(db, di.userId)).toMatchObject([
    { gameTitle: "The Long Night", task: expect.stringContaining("character") },
  ]);
  expect(await readMyGames(db, di.userId)).toMatchObject([
    { role: "player", phase: "play", unread: 6 },
  ]);
});
