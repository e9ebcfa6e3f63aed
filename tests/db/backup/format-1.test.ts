/*
 * A backup as the first release with backups wrote it, beside the facts that were true of it then.
 * Neither is ever regenerated: if this fails, people's backups no longer open.
 */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { openBackup, restore } from "@/db/backup/restore";
import { tableEdition } from "@/lib/book/edition";
import { replayGame } from "@/lib/game/event-log";
import { loadGame } from "@/lib/game/load-game";
import { tick } from "@/lib/pace/tick";
import { after, DAY } from "@/lib/platform/time";
import { findBearer } from "@/lib/seats/tokens";
import { readPicture } from "@/lib/timeline/pictures/read";
import { searchPosts } from "@/lib/timeline/search/search";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { everyFormat } from "../../book/support";
import facts from "../../fixtures/format-1.json";
import { testDatabase } from "../../support/database";
import { person } from "../../support/game";
import { must, testServices } from "../../support/services";
import { upgradeProse } from "@/lib/timeline/upgrade-prose";

const FILE = path.join(import.meta.dirname, "../../fixtures/format-1.vigil-backup");
const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

const db = await testDatabase();
const backup = await openBackup(FILE);
const resumeAt = after(new Date(backup.madeAt), 365 * DAY);
const restored = await restore(db, backup, { resumeAt });
const services = testServices(db);
services.setTime(resumeAt.toISOString());

test("the file is the original, and every row of it is restored", () => {
  expect(sha256(readFileSync(FILE))).toBe(facts.sha256);
  expect(restored.rowCounts).toEqual(facts.tally);
  expect(restored.leftOut).toEqual([]);
});

test("its prose is upgraded, with the same words and no mail", async () => {
  const words = () =>
    Promise.all([
      db.selectFrom("posts").select(["body", "revision", "editedAt"]).orderBy("id").execute(),
      db.selectFrom("characters").select("history").orderBy("gameId").orderBy("id").execute(),
      db.selectFrom("outbox").selectAll().orderBy("id").execute(),
    ]);
  const before = await words();
  expect(await upgradeProse(db)).toBeGreaterThan(facts.tally.posts);
  expect(await upgradeProse(db)).toBe(0);
  expect(await words()).toEqual(before);
});

test("the first tick, a year on, sends the mail that was waiting", async () => {
  const report = await tick(services);
  expect(report.games).toMatchObject({ failed: 0 });
  expect(report.mail?.sent).toBeGreaterThan(0);
});

describe.each(facts.games)("$ruleset, in the phase $phase", (known) => {
  const { gameId, people } = known;
  const seated = (who: keyof typeof people) => person(services, { gameId, ...people[who] }, "");
  const [gm, ana, bo, cy] = [seated("gm"), seated("ana"), seated("bo"), seated("cy")];
  const table = async () => (await loadGame(db, gameId))!;
  const finds = async (reader: typeof gm, query: string) =>
    must(await searchPosts(db, await reader.reader(), { query })).hits.map(
      ({ entry }) => entry.post.text,
    );

  async function expectLogToReplay() {
    const { game, ruleset, state } = await table();
    expect(await replayGame(db, game, ruleset)).toEqual(state);
  }

  test("it stands where it stood, and its log replays to its state", async () => {
    const { game, ruleset, state } = await table();
    expect(game).toMatchObject({ phase: known.phase, lastEvent: known.events });
    expect(new Set(ruleset.turns(state).map(({ seat }) => seat))).toEqual(new Set(known.awaited));
    await expectLogToReplay();
  });

  test("its timeline, picture and seat token are there", async () => {
    expect((await cy.reads()).length).toBeGreaterThan(5);
    expect(await gm.reads("talk")).toContain("Back on Thursday.");
    expect(await finds(cy, "ca ira")).toEqual([expect.stringContaining("draws the door. 🕯")]);
    const picture = await readPicture(db, await cy.reader(), known.picture.id);
    expect(sha256(picture!.bytes)).toBe(known.picture.sha256);
    expect((await findBearer(db, known.anasToken))?.caller).toEqual(ana.caller);
  });

  test("its book has the story, and its whisper is still secret", async () => {
    for (const [format, text] of await everyFormat(services, tableEdition(db, await table()))) {
      expect(text, format).toContain("He counts the stairs twice.");
      expect(text, format).not.toContain("marigolds");
    }
    for (const hearer of [gm, ana, bo]) {
      expect(await finds(hearer, "marigolds")).toEqual(["The key is under the marigolds."]);
    }
    expect(await finds(cy, "marigolds")).toEqual([]);
  });

  if (known.phase === "finished")
    test("its table can still talk", async () => {
      await bo.do(writeTalk, { channel: "talk", body: "Another?" });
      expect(await cy.reads("talk")).toContain("Another?");
    });

  if (known.phase === "play")
    test("it plays on, until the story waits for no rule", async () => {
      async function awaited() {
        const { ruleset, state } = await table();
        const seat = ruleset.turns(state).find(({ blocking }) => blocking)?.seat;
        return [gm, ana, bo, cy].find(({ seatId }) => seatId === seat);
      }
      for (let moves = 0, next = await awaited(); next; moves++, next = await awaited()) {
        expect(moves).toBeLessThan(100);
        await next.answer();
      }
      await cy.do(writePost, { body: "And morning comes." });
      expect(await finds(ana, `"and morning comes"`)).toEqual(["And morning comes."]);
      expect((await table()).game.lastEvent).toBeGreaterThan(known.events);
      await expectLogToReplay();
    });
});
