import { Migrator, sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "@/db/migrate";
import { migrations } from "@/db/migrations";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { wipe } from "../db/backup/support";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { must, testServices } from "../support/services";
import { device, stubBrowser } from "./devices";

const db = await testDatabase();
const services = testServices(db);

stubBrowser();

/** A game, and a way to save as a tab that still runs the first release does. */
async function withOldTab() {
  const game = await gameInPlay(services);
  const { ana } = game;
  const save = async (name: string, body: string, base = 0) =>
    must(
      await saveDraft(db, ana.caller, { key: `${ana.seatId}:${name}`, body, base }, services.now()),
    );
  return { ...game, save, it: device(services, ana) };
}

test("a whisper opens with its voice and listeners, which then move into its record", async () => {
  const { ana, bo, gameId, save, it } = await withOldTab();
  await save("whisper", "Hush.");
  await save("listeners", bo.seatId);
  await save("voice/story", "narrator");
  await it.sync();
  const aim = { voice: "narrator", listeners: [bo.seatId] };
  expect(it.drafts.keys()).toEqual([it.key("whisper")]);
  expect(it.drafts.get(it.key("whisper"))).toMatchObject({ body: "Hush.", aim });

  it.type("whisper", "Hush now.");
  await it.sync();
  expect(await readDrafts(db, ana.userId, gameId)).toMatchObject({
    [it.key("whisper")]: { body: "Hush now.", aim },
    [it.key("listeners")]: { body: "" },
    [it.key("voice/story")]: { body: "" },
  });
});

test("drafts that were only in a browser's storage open whole, and are sent once", async () => {
  const { ana, it } = await withOldTab();
  for (const [name, body] of Object.entries({ story: "Offline.", "voice/story": "narrator" })) {
    localStorage.setItem(
      it.prefix + it.key(name),
      JSON.stringify({ savedAt: 0, body, isDirty: true }),
    );
  }
  it.reload();
  expect(it.drafts.get(it.key("story"))).toMatchObject({
    body: "Offline.",
    aim: { voice: "narrator" },
  });
  it.line = "loses answers";
  await it.send("writePost", (take) => ({ body: take("story") }));
  it.line = "up";
  it.reload();
  await it.sync();
  expect(it.text("story")).toBe("");
  expect((await ana.reads()).filter((text) => text === "Offline.")).toHaveLength(1);
});

test("an old tab goes on saving without losing the draft's scene, and can't bring back a sent one", async () => {
  const { ana, gameId, sceneId, save, it } = await withOldTab();
  const stored = async () => (await readDrafts(db, ana.userId, gameId))[it.key("story")]!;
  it.drafts.write(it.key("story"), "Begun here.", { scene: sceneId });
  await it.sync();
  const { savedAt: base } = await stored();
  services.advance(1000);
  expect(await save("story", "Begun here. Ended there.", base)).toMatchObject({ isSaved: true });
  await it.sync();
  expect(it.drafts.get(it.key("story"))).toMatchObject({
    body: "Begun here. Ended there.",
    aim: { scene: sceneId },
  });

  must(await it.send("writePost", (take) => ({ body: take("story") })));
  await save("story", "Begun here. Ended there.", base);
  expect((await stored()).body).toBe("");
});

test("the migration keeps a stored draft", async () => {
  onTestFinished(async () => void (await migrate(await wipe(db))));
  const provider = { getMigrations: async () => migrations };
  await new Migrator({ db: await wipe(db), provider }).migrateTo("0011-any-script");
  const [userId, gameId] = [crypto.randomUUID(), crypto.randomUUID()];
  await sql`alter table drafts drop constraint drafts_user_id_fkey, drop constraint drafts_game_id_fkey`.execute(
    db,
  );
  await sql`insert into drafts values (${userId}, ${gameId}, 'notes', 'Kept.', ${new Date(5000)})`.execute(
    db,
  );
  await migrate(db);
  expect(await readDrafts(db, userId, gameId)).toEqual({ notes: { body: "Kept.", savedAt: 5000 } });
});
