import { sql } from "kysely";
import { expect, test } from "vitest";
import { replyCuts } from "@/db/migrations/0013-reply-cuts";
import { askToChangeAddress, confirmAddress } from "@/lib/accounts/change-address";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { queueSignIn } from "@/lib/accounts/sign-in-mail";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { openInvitations } from "@/lib/seats/invitations";
import { inviteByMail } from "@/lib/seats/invite";
import { joinGame } from "@/lib/seats/join-game";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { columnsHolding } from "../support/scan";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
type Game = Awaited<ReturnType<typeof newGame>>;

async function invite({ gm }: Game, addresses: string, role?: "spectator") {
  services.advance(HOUR);
  await gm.do(inviteByMail, { addresses, role });
  await drainOutbox(services);
}

async function onGmsPage({ gm, table }: Game) {
  const seat = (await table()).seats.find(({ id }) => id === gm.seatId)!;
  return (await openInvitations(db, seat)).flatMap(({ email }) => email ?? []);
}

/** Someone is invited to play and to watch, signs in, and joins by the first invitation. */
async function invitedPlayer(game: Game, email: string) {
  await invite(game, email);
  await invite(game, email, "spectator");
  const { id } = await addUser(db, "Zed");
  await db.updateTable("User").set({ email }).where("id", "=", id).execute();
  await queueSignIn(services, email, `https://vigil.example/?email=${email}`);
  const invitations = db.selectFrom("invitations").select("token").where("email", "=", email);
  const { token } = await invitations.orderBy("createdAt").executeTakeFirstOrThrow();
  must(await joinGame(services, id, { token, name: "Zed" }));
  return id;
}

async function ask(userId: string, address: string) {
  services.advance(HOUR);
  must(await askToChangeAddress(services, userId, address));
  await drainOutbox(services);
}

async function move(userId: string, address: string) {
  await ask(userId, address);
  const mail = db.selectFrom("shownMail").select("text").where("recipient", "=", address);
  const { text } = await mail.orderBy("seq", "desc").executeTakeFirstOrThrow();
  must(await confirmAddress(services, userId, /token=([\w-]+)/.exec(text)![1]!));
  await drainOutbox(services);
}

/** Goes back to the schema that kept no former addresses, and upgrades it again. */
async function upgradeAgain() {
  await sql`drop table reply_cuts, other_addresses`.execute(db);
  await sql`drop function erase_reply_cuts cascade`.execute(db);
  await replyCuts.up(db);
}

test.each([
  ["new.test", false],
  ["upgraded.test", true],
])("no address at %s outlasts its account", async (domain, isUpgraded) => {
  const [game, other] = [await newGame(services), await newGame(services)];
  const zed = await invitedPlayer(game, `first@${domain}`);
  await invite(other, `first@${domain}, someone@else.test`);
  // Before the upgrade, nothing recorded an address that was only asked for.
  if (!isUpgraded) await ask(zed, `typo@${domain}`);
  await move(zed, `second@${domain}`);
  await invite(other, `second@${domain}`);
  await move(zed, `third@${domain}`);
  await ask(zed, `fourth@${domain}`);
  if (isUpgraded) await upgradeAgain();

  expect(await downloadOwnData(services, zed).text()).toContain(`first@${domain}`);
  expect(await columnsHolding(db, domain)).toEqual(
    expect.arrayContaining(["invitations.email", "outbox.address", "shown_mail.text"]),
  );
  must(await deleteAccount(services, zed));
  expect(await columnsHolding(db, domain)).toEqual([]);
  expect([await onGmsPage(game), await onGmsPage(other)]).toEqual([[], ["someone@else.test"]]);
});

test("an address that was changed too long ago for any record is known from its invitation", async () => {
  const game = await newGame(services);
  const zed = await invitedPlayer(game, "zed@long-ago.test");
  await drainOutbox(services);
  await db.updateTable("User").set({ email: "zed@today.test" }).where("id", "=", zed).execute();
  expect(await onGmsPage(game)).toEqual(["zed@long-ago.test"]);
  must(await deleteAccount(services, zed));
  expect(await columnsHolding(db, "long-ago.test")).toEqual([]);
});

test("the upgrade erases the invitation of an account that was deleted before it", async () => {
  const game = await newGame(services);
  const zed = await invitedPlayer(game, "zed@deleted.test");
  await invitedPlayer(game, "zed@staying.test");
  await db.deleteFrom("User").where("id", "=", zed).execute();
  await upgradeAgain();
  const used = db.selectFrom("invitations").select("email").where("usedAt", "is not", null);
  expect(await used.where("gameId", "=", game.gameId).orderBy("usedAt").execute()).toEqual([
    { email: null },
    { email: "zed@staying.test" },
  ]);
});

test("whoever has the address now, or had it typed by mistake, keeps their invitations", async () => {
  const [game, other] = [await newGame(services), await newGame(services)];
  const zed = await invitedPlayer(game, "desk@office.test");
  await move(zed, "zed@home.test");
  await move(game.ana.userId, "desk@office.test");
  await invite(other, "desk@office.test, stranger@home.test");
  await ask(zed, "stranger@home.test");
  must(await deleteAccount(services, zed));
  expect((await onGmsPage(other)).sort()).toEqual(["desk@office.test", "stranger@home.test"]);
  expect(await onGmsPage(game)).toEqual([]);
});
