import { sql } from "kysely";
import { expect, test } from "vitest";
import { playPrepared } from "@/lib/desk/play";
import { spell } from "@/lib/game/loaded-game";
import { MB } from "@/lib/limits/storage";
import { startGame } from "@/lib/starters/start-game";
import { takeReadyMade } from "@/lib/starters/take-ready-made";
import { testDatabase } from "../support/database";
import type { Person } from "../support/game";
import { must, testServices } from "../support/services";
import { starterGame } from "./support";

const services = testServices(await testDatabase());

const onOffer = async (who: Person) => (await who.seatView()).readyMade!.map(({ name }) => name);

async function seated(id = "theatre-two") {
  const game = await starterGame(services, id);
  return { ...game, ana: await game.join("Ana"), bo: await game.join("Bo") };
}

test("a repeated start gives the same game, laid out once", async () => {
  const { gm, request, desk } = await starterGame(services, "theatre-two");
  const before = await desk();
  expect(must(await startGame(services, gm.userId, request)).gameId).toBe(gm.gameId);
  expect(await desk()).toEqual(before);
  expect((await gm.seatView()).canTakeBack).toBe(false);
});

test("a story of another game is refused, and no story starts from nothing", async () => {
  const { gm, request } = await starterGame(services, "theatre-two");
  const wrong = await startGame(services, gm.userId, { ...request, ruleset: "monsterhearts" });
  expect(wrong).toMatchObject({ message: expect.stringContaining("no such starter story") });
  const blank = must(await startGame(services, gm.userId, { ...request, starter: undefined }));
  expect(blank.gameId).not.toBe(gm.gameId);
});

test("an account with no room for text is told so, and is left with no half-made game", async () => {
  const { gm, request } = await starterGame(services, "theatre-two");
  const { db, settings } = services;
  await sql`select count_text(id, ${settings.textMb * MB}) from members
    where user_id = ${gm.userId}`.execute(db);
  expect(await startGame(services, gm.userId, { ...request, key: "again" })).toMatchObject({
    message: expect.stringContaining("An account can keep"),
  });
  const theirs = db.selectFrom("members").select("id").where("userId", "=", gm.userId);
  expect(await theirs.execute()).toHaveLength(1);
});

test("of two players who take the same character at once, one is refused", async () => {
  const { ana, bo, table } = await seated();
  const tries = await Promise.all([ana, bo].map((who) => who.try(takeReadyMade, { name: "Moth" })));
  expect(tries.filter(({ ok }) => !ok)).toMatchObject([
    { message: "Moth has been taken. Choose someone else." },
  ]);
  expect((await table()).characters.filter(({ name }) => name === "Moth")).toHaveLength(1);
  const [winner, loser] = tries[0]!.ok ? [ana, bo] : [bo, ana];
  expect(await onOffer(winner)).toEqual([]);
  expect(await onOffer(loser)).toHaveLength(9);
});

test("a changed character is taken too, and a refused change takes nobody", async () => {
  const { ana, bo, gm } = await seated();
  const name = "Bernie Walsh";
  const refusal = async (who: Person, changes: Record<string, unknown>) =>
    who.try(takeReadyMade, { name, changes }).then((it) => !it.ok && it.message);
  const ratings = { focus: 5, stability: 5, stamina: 5, humanity: 5 };
  expect(await refusal(ana, { ratings })).toContain("add up to 20");
  expect(await refusal(ana, { type: "add-npc" })).toContain("can't be changed");
  expect(await refusal(gm, {})).toContain("Only a player");
  expect(await onOffer(bo)).toContain(name);

  await ana.do(takeReadyMade, { name, changes: { name: "Bernard", scopes: ["Matron"] } });
  expect((await bo.reads()).join()).toMatch(/Ana plays Bernard: Focus 3.*Matron/);
  expect(await onOffer(bo)).not.toContain(name);
});

test("a player whose character is gone chooses from those who are left", async () => {
  const { ana, gm } = await seated();
  await ana.do(takeReadyMade, { name: "Moth" });
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  expect(await onOffer(ana)).not.toContain("Moth");
  await ana.do(takeReadyMade, { name: "Kasia Wrona" });
  const { me, names } = await ana.seatView();
  expect(names.characters[me.character!]).toBe("Kasia Wrona");
});

test("[character.replace] only those who come after the first scene need an entrance", async () => {
  const { ana, bo, gm, join, desk, table } = await seated();
  async function entrances() {
    const now = await table();
    return now.turns.map(({ task }) => spell(now, task)).filter((it) => it.includes("into the"));
  }
  await ana.do(takeReadyMade, { name: "Moth" });
  await bo.do(takeReadyMade, { name: "Tariq Aziz" });
  expect(await entrances()).toEqual([]);
  await gm.do(playPrepared, { itemId: (await desk()).find(({ kind }) => kind === "scene")!.id });
  await (await join("Cy")).do(takeReadyMade, { name: "Miriam Adler" });
  expect(await entrances()).toEqual(["bring Miriam Adler into the scene"]);
});
