import { randomUUID } from "node:crypto";
import { validate } from "@readme/openapi-parser";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { endpoints } from "@/app/api/v1/endpoints";
import { openDatabase } from "@/db/connection";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { fromMime } from "@/lib/mail/replies/incoming";
import { receiveMail } from "@/lib/mail/replies/receive";
import { openScene } from "@/lib/play/scenes";
import { findScripts, rulesets } from "@/lib/rulesets/registry";
import { handOver } from "@/lib/seats/hand-over";
import { leaveGame } from "@/lib/seats/leave";
import { removeMember } from "@/lib/seats/manage";
import { createSeatToken, revokeSeatToken } from "@/lib/seats/tokens";
import { freePort } from "@/scripts/rig/port";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { must, testServices } from "../support/services";
import { call, script, scriptFor, type Json } from "./client";

const db = await testDatabase();
const services = testServices(db);
const game = await gameInPlay(services);
const [gm, ana, bo, cy] = [
  await scriptFor(services, game.gm),
  await scriptFor(services, game.ana),
  await scriptFor(services, game.bo),
  await scriptFor(services, game.cy),
];

const bodies = (page: Json) => page.json.entries.map((entry: Json) => entry.body);

test("the OpenAPI document is valid, and describes every route with its command's own fields", async () => {
  const { json: document } = await call(services, "/openapi.json");
  expect(await validate(structuredClone(document))).toMatchObject({ valid: true, warnings: [] });
  const operations = Object.values(document.paths).flatMap((path: Json) => Object.values(path));
  expect(operations.map(({ operationId }: Json) => operationId).sort()).toEqual(
    [...new Set(endpoints.map(({ name }) => name))].sort(),
  );
  const { content } = document.paths["/games/{id}/commands/openScene"].post.requestBody;
  expect(content["application/json"].schema).toMatchObject({
    required: ["key", "title"],
    properties: { title: { maxLength: 120 }, body: { maxLength: 50_000 } },
  });
});

describe("a practice table", () => {
  const practised = rulesets.map(({ id }) => id).filter((id) => findScripts(id));

  test.each(practised)("of %s is played from its examples alone", async (ruleset) => {
    const { gameId, seats } = (await call(services, "/practice", { json: { ruleset } })).json;
    expect(seats.filter((seat: Json) => seat.role === "gm")).toHaveLength(1);
    const players = seats.map((seat: Json) => script(services, gameId, seat.token));
    let moves = 0;
    for (let round = 0; round < 6; round++) {
      for (const player of players) {
        const { me, turns, choices } = (await player.get()).json;
        const choice = choices.find(({ turnId }: Json) => turnId);
        if (!choice) continue;
        expect(turns).toContainEqual(expect.objectContaining({ id: choice.turnId, seat: me }));
        const moved = await player.post("/moves", { move: choice.example });
        expect(moved.json).toMatchObject({ me, view: expect.anything() });
        // The answer is made without loading the game again.
        expect(moved.json).toEqual((await player.get()).json);
        moves++;
      }
    }
    expect(moves).toBeGreaterThanOrEqual(6);
  });

  test("takes a seat's mail from that seat's address alone", async () => {
    const { gameId, seats } = (await call(services, "/practice", { json: { ruleset: "curse" } }))
      .json;
    const [first, second] = seats;
    const reply = async (from: string) => {
      const raw = `From: ${from}\r\nTo: ${second.replyAddress}\r\nMessage-ID: <${from}>\r\n\r\nBy post.`;
      return must(await receiveMail(services, must(await fromMime(Buffer.from(raw)))));
    };
    expect([await reply(first.email), await reply(second.email)]).toEqual(["stranger", "posted"]);
    const newest = await script(services, gameId, first.token).get("/timeline?limit=1");
    expect(bodies(newest)).toEqual(["By post."]);
  });

  test.each([
    [{ host: "127.0.0.1:3000", "x-forwarded-for": "::ffff:127.0.0.1" }, 400],
    [{ host: "vigil.example" }, 404],
    [{ origin: "https://vigil.example" }, 404],
    [{ origin: "null" }, 404],
    [{ "x-forwarded-for": "203.0.113.9, 127.0.0.1" }, 404],
    [{ "x-forwarded-host": "vigil.example" }, 404],
    [{ forwarded: "for=203.0.113.9" }, 404],
  ])("for an unknown game, asked with %o, answers %i", async (headers, status) => {
    const answer = await call(services, "/practice", { json: { ruleset: "chess" }, headers });
    expect(answer.status).toBe(status);
  });

  test("can't be had from a hosted server", async () => {
    const hosted = testServices(db, { SMTP_URL: "smtp://localhost:2525" });
    expect((await call(hosted, "/practice", { json: { ruleset: "curse" } })).status).toBe(404);
  });
});

describe("writing", () => {
  test("a pass with words is a post, and either closes the turn once", async () => {
    for (const [player, body] of [[ana, "Mara lifts the lamp."] as const, [bo, ""] as const]) {
      const { choices, me } = (await player.get()).json;
      const request = { key: "pass", move: choices.at(-1).example, body };
      const { json } = await player.post("/moves", request);
      expect(json.turns.filter(({ seat }: Json) => seat === me)).toEqual([]);
      expect((await player.post("/moves", request)).json).toEqual(json);
      expect((await player.post("/moves", { ...request, key: "again" })).status).toBe(422);
    }
    expect(bodies(await cy.get("/timeline?limit=2"))).toEqual([
      "The lamp gutters.",
      "Mara lifts the lamp.",
    ]);
  });

  test("a move goes to the scene that it names, and the document says so", async () => {
    const { gm, ana, sceneId } = await gameInPlay(services);
    await gm.do(openScene, { title: "The roof" });
    const player = await scriptFor(services, ana);
    const request = { move: await ana.offered("propose-challenge"), body: "Mara digs." };
    const closed = await player.post("/moves", { ...request, key: "a", sceneId: randomUUID() });
    expect(closed.json.error.message).toContain("That scene has closed");
    expect((await player.post("/moves", { ...request, key: "b", sceneId })).status).toBe(200);
    const latest = db.selectFrom("entries").select("sceneId").where("gameId", "=", ana.gameId);
    expect(await latest.orderBy("seq", "desc").executeTakeFirst()).toEqual({ sceneId });
    const { takes } = endpoints.find(({ name }) => name === "sendMove")!;
    expect(takes).toHaveProperty("shape.sceneId");
  });

  test("a key posts once, and conflicts with other words", async () => {
    const first = await ana.post("/posts", { key: "k", body: "*Hush* <b>" });
    expect(first.json).toMatchObject({
      body: "*Hush* <b>",
      html: "<p><em>Hush</em> &lt;b&gt;</p>",
    });
    expect((await ana.post("/posts", { key: "k", body: "*Hush* <b>" })).json).toEqual(first.json);
    expect((await ana.post("/posts", { key: "k", body: "Other." })).status).toBe(409);
    expect((await bo.get("/search?q=hush")).json.entries).toEqual([first.json]);
  });

  test("a whisper is in no one else's timeline, search, pulse or cursors", async () => {
    const paths = ["", "/pulse", "/timeline", "/search?q=trapdoor", "/story.md"];
    const seenByCy = () => Promise.all(paths.map(async (path) => (await cy.get(path)).text));
    const before = await seenByCy();
    const { json } = await ana.post("/posts", { body: "A trapdoor.", whisperTo: [game.bo.seatId] });
    expect(await seenByCy()).toEqual(before);
    for (const listener of [gm, ana, bo]) {
      expect(bodies(await listener.get("/search?q=trapdoor"))).toEqual(["A trapdoor."]);
    }
    const unknown = await cy.get(`/timeline?before=${randomUUID()}`);
    expect(unknown.status).toBe(400);
    expect((await cy.get(`/timeline?before=${json.id}`)).text).toBe(unknown.text);
  });

  test.each([
    ["/posts", "whisper_to"],
    ["/moves", "whisperTo"],
    ["/commands/writeTalk", "whisperTo"],
  ])("%s with %s is refused, not told to everyone", async (path, field) => {
    const { json } = await ana.post(path, { body: "Psst.", channel: "talk", [field]: [] });
    expect(json.error.message).toMatch(/Only a post can be whispered/);
  });

  test("the timeline pages both ways without a gap", async () => {
    const all = (await gm.get("/timeline?before=&limit=1000")).json.entries;
    const back = [];
    for (let cursor = ""; cursor !== null;) {
      const { json } = await gm.get(`/timeline?limit=4&before=${cursor}`);
      back.unshift(...json.entries);
      cursor = json.cursor;
    }
    expect(back).toEqual(all);
    const next = (await gm.get(`/timeline?limit=2&after=${all[0].id}`)).json;
    expect(next).toEqual({ entries: all.slice(1, 3), cursor: all[2].id });
  });
});

describe("errors", () => {
  test.each([
    ["no token", () => call(services, `/games/${game.gameId}`), 401, /Bearer/],
    ["a made-up token", () => script(services, game.gameId, "vigil_x").get(), 401, /Bearer/],
    ["another game", () => script(services, randomUUID(), ana.token).get(), 404, /seat/],
    ["a malformed id", () => script(services, "%00", ana.token).get(), 404, /seat/],
    ["an unknown route", () => ana.get("/story.pdf"), 404, /openapi/],
    ["an unknown command", () => ana.post("/commands/toString", {}), 404, /openapi/],
    ["a wrong method", () => ana.send("/moves", { method: "DELETE" }), 405, /POST/],
    ["bad JSON", () => ana.send("/moves", { body: "{" }), 400, /not JSON/],
    ["a list", () => ana.send("/moves", { body: "[]" }), 400, /object/],
    [
      "deep JSON",
      () => ana.send("/moves", { body: "[".repeat(2e5) + "]".repeat(2e5) }),
      400,
      /32 deep/,
    ],
    ["no key", () => ana.send("/posts", { json: { body: "Hm." } }), 400, /key/],
    ["no move", () => ana.post("/moves", {}), 400, /move/],
    ["a bad limit", () => ana.get("/timeline?limit=many"), 400, /limit must be a whole/],
    ["a long post", () => ana.post("/posts", { body: "a".repeat(50_001) }), 413, /50,000/],
    ["a long request", () => ana.post("/posts", { body: "a".repeat(1e6) }), 413, /1 MB/],
    ["the GM's command", () => ana.post("/commands/closeBook", {}), 422, /Only the/],
  ])("%s", async (_, send, status, message) => {
    const answer = await send();
    expect([answer.status, answer.json]).toEqual([
      status,
      { error: { code: expect.any(String), message: expect.stringMatching(message) } },
    ]);
  });

  test("an outage is a 503 that says when to come back", async () => {
    const DATABASE_URL = `postgres://127.0.0.1:${await freePort()}/vigil`;
    const down = openDatabase({ DATABASE_URL }, 10_000);
    const { status, headers, json } = await script(
      testServices(down),
      game.gameId,
      ana.token,
    ).get();
    expect([status, headers.get("retry-after"), json.error.code]).toEqual([
      503,
      "5",
      "unavailable",
    ]);
  });

  test("a game from a newer Vigil is a 503, and nothing is written", async () => {
    const shift = (by: number) =>
      sql`update games set state_version = state_version + ${by} where id = ${game.gameId}`.execute(
        db,
      );
    await shift(1);
    const { status, json } = await ana.post("/posts", { body: "Anachronism." });
    await shift(-1);
    expect([status, json.error.message]).toEqual([503, expect.stringContaining("newer Vigil")]);
    expect(bodies(await ana.get("/search?q=anachronism"))).toEqual([]);
  });
});

describe("tokens", () => {
  test("are stored hashed, ten to a seat, and revoked by their owner alone", async () => {
    const rows = await db.selectFrom("seatTokens").selectAll().execute();
    expect(JSON.stringify(rows)).not.toContain(ana.token.slice(6));
    for (let held = 1; held < 10; held++) await scriptFor(services, game.ana);
    expect(await createSeatToken(services, game.ana, { name: "One more" })).toMatchObject({
      message: "A seat can have 10 tokens. Revoke one first.",
    });
    await revokeSeatToken(db, game.gm, ana.tokenId);
    expect((await ana.get()).status).toBe(200);
    await revokeSeatToken(db, game.ana, ana.tokenId);
    expect((await ana.get()).status).toBe(401);
  });

  test("go with their member, however the seat is left", async () => {
    const dee = await game.join("Dee");
    const held = [await scriptFor(services, dee), bo, cy, gm];
    must(await leaveGame(services, dee));
    await game.gm.do(removeMember, { seatId: game.bo.seatId });
    must(await deleteAccount(services, game.cy.userId));
    await game.gm.do(handOver, { seatId: game.ana.seatId });
    for (const holder of held) expect((await holder.get()).status).toBe(401);
    const members = db.selectFrom("members").select("id").where("gameId", "=", game.gameId);
    const left = db.selectFrom("seatTokens").select("id").where("memberId", "in", members);
    expect(await left.execute()).toEqual([]);
  });
});
