import { sql } from "kysely";
import { expect, test } from "vitest";
import { tooManyDownloads } from "@/app/_request/limit-downloads";
import { startPractice } from "@/lib/practice/start-practice";
import { createGame } from "@/lib/seats/create-game";
import { createInvitationLink } from "@/lib/seats/invite";
import { leaveGame } from "@/lib/seats/leave";
import { offerSeat } from "@/lib/seats/manage";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { sendWithDrafts } from "@/lib/timeline/sent-drafts";
import { writeTalk } from "@/lib/timeline/write-talk";
import { scriptFor } from "../api/client";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const naming = (words: string) => ({ ok: false, message: expect.stringContaining(words) });

test("an account runs only so many games, however fast it starts or leaves them", async () => {
  const services = testServices(db, { VIGIL_GAMES_PER_ACCOUNT: "3" });
  const { id: userId } = await addUser(db, "Gil");
  const start = (key: string) =>
    createGame(services, userId, { ruleset: "curse", title: "Again", name: "Gil", key });
  const first = must(await start("first"));
  const others = await Promise.all(["a", "b", "c", "d", "e"].map(start));
  expect(others.filter(({ ok }) => ok)).toHaveLength(2);
  expect(await start("f")).toMatchObject(naming("An account can run 3 games at a time"));
  expect(must(await start("first"))).toEqual(first);
  must(await startPractice(services, userId, "curse"));

  must(await leaveGame(services, { ...first, userId }));
  expect((await start("g")).ok).toBe(false);
  services.advance(24 * HOUR);
  must(await start("g"));
  expect((await start("h")).ok).toBe(false);
});

test.each([
  [
    "/search?q=lamp",
    "VIGIL_SEARCHES_PER_MINUTE",
    "3 searches a minute. Try again in 40 seconds.",
    40,
  ],
  ["/story.md", "VIGIL_DOWNLOADS_PER_HOUR", "3 downloads an hour. Try again in 60 minutes.", 3580],
])("%s is counted for each account", async (path, setting, says, wait) => {
  const services = testServices(db, { [setting]: "3" });
  const { ana, bo } = await newGame(services);
  const [anas, bos] = [await scriptFor(services, ana.caller), await scriptFor(services, bo.caller)];
  for (let time = 0; time < 3; time++) expect((await anas.get(path)).status).toBe(200);
  services.advance(20_000);
  const { status, headers, json } = await anas.get(path);
  expect([status, headers.get("Retry-After")]).toEqual([429, String(wait)]);
  expect(json.error.message).toBe(`An account can make ${says}`);
  expect((await bos.get(path)).status).toBe(200);
  services.advance(wait * 1000);
  expect((await anas.get(path)).status).toBe(200);
});

test("a browser is told in words that it has made too many downloads", async () => {
  const services = testServices(db, { VIGIL_DOWNLOADS_PER_HOUR: "1" });
  const { id } = await addUser(db, "Ana");
  expect(await tooManyDownloads(services, id)).toBeNull();
  const response = (await tooManyDownloads(services, id))!;
  expect(response.status).toBe(429);
  expect(await response.text()).toContain("1 download an hour");
});

test("links to a game and to a seat share one count", async () => {
  const { gm, ana } = await newGame(testServices(db, { VIGIL_LINKS_PER_DAY: "2" }));
  await gm.do(createInvitationLink, {});
  await gm.do(offerSeat, { seatId: ana.seatId });
  const refused = naming("2 links a day. Try again in 24 hours.");
  expect(await gm.try(createInvitationLink, {})).toMatchObject(refused);
  expect(await gm.try(offerSeat, { seatId: ana.seatId })).toMatchObject(refused);
});

test("empty drafts don't pile up, and never push out one with words or a picture", async () => {
  const services = testServices(db);
  const { ana, gameId } = await newGame(services);
  const { userId } = ana;
  const save = async (draft: object) =>
    must(await saveDraft(db, ana.caller, draft, services.now()));
  await save({ key: "notes", body: "Keep me." });
  await save({
    key: "story",
    body: "",
    intent: { aim: { picture: { upload: "u", description: "" } } },
  });
  services.advance(1000);
  await sql`insert into drafts (user_id, game_id, key, body, intent, saved_at)
    select ${userId}, ${gameId}, n, '', case when n % 2 = 0 then '{}' else '{"ids":[]}' end::jsonb,
      ${services.now()}
    from generate_series(1, 600) n`.execute(db);
  await save({ key: "one more", body: "" });
  const rows = await db.selectFrom("drafts").select("key").where("userId", "=", userId).execute();
  expect(rows).toHaveLength(202);
  expect(rows.map(({ key }) => key)).toEqual(
    expect.arrayContaining(["notes", "story", "one more"]),
  );
  expect((await readDrafts(db, userId, gameId)).notes?.body).toBe("Keep me.");
});

test("drafts are limited across games too", async () => {
  const services = testServices(db);
  const [{ ana }, other] = [await newGame(services), await newGame(services)];
  await sql`insert into drafts (user_id, game_id, key, body, saved_at)
    values (${ana.userId}, ${other.gameId}, 'notes', repeat('x', 20000000), now())`.execute(db);
  const saved = await saveDraft(db, ana.caller, { key: "notes", body: "Hm." }, services.now());
  expect(saved).toMatchObject(naming("20 MB of your drafts in all"));
});

test("only the latest sent drafts are remembered", async () => {
  const services = testServices(db);
  const { ana, gameId } = await newGame(services);
  await sql`insert into sent_drafts
    select ${ana.userId}, ${gameId}, n, 'talk', '{}', to_timestamp(n) from generate_series(1, 2100) n
  `.execute(db);
  const draft = { key: "talk", ids: ["new"], sums: [1], length: 3, to: 1 };
  const request = { key: "k", channel: "talk", body: "Hi." } as const;
  must(await sendWithDrafts(services, ana.caller, writeTalk, request, [draft]));
  const rows = await db.selectFrom("sentDrafts").select("id").orderBy("sentAt").execute();
  expect([rows.length, rows[0]?.id, rows.at(-1)?.id]).toEqual([2001, "101", "new"]);
});
