import { describe, expect, test } from "vitest";
import { collectAnswers } from "@/components/offers/values";
import { makeMove } from "@/lib/play/make-move";
import { readPassageSource } from "@/lib/play/passage-source";
import { closeScene, openScene } from "@/lib/play/scenes";
import { playScript } from "@/lib/practice/play-script";
import { findScripts } from "@/lib/rulesets/registry";
import { testDatabase } from "../support/database";
import { gameInPlay, newGame, person, type Person } from "../support/game";
import { addUser, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);

/** The scenes of the entries from a post onwards. */
async function scenesFrom(body: string) {
  const { gameId, seq } = await db
    .selectFrom("entries")
    .innerJoin("posts", "posts.id", "entries.postId")
    .select(["entries.gameId", "seq"])
    .where("body", "=", body)
    .executeTakeFirstOrThrow();
  const entries = db.selectFrom("entries").select("sceneId").distinct();
  const rows = await entries.where("gameId", "=", gameId).where("seq", ">=", seq).execute();
  return rows.map(({ sceneId }) => sceneId);
}

async function offerOf(who: Person, type: string, action = "") {
  const { offers } = await who.seatView();
  return offers.find((it) => it.type === type && it.action.join().includes(action))!;
}

describe("Monsterhearts", async () => {
  const { id: userId } = await addUser(db, "Noor");
  const script = findScripts("monsterhearts")!.practice;
  const { game, seats } = await playScript(services, {
    ruleset: "monsterhearts",
    script,
    kind: "real",
    userId,
  });
  const [mc, , bo] = seats.map(({ id }) =>
    person(services, { gameId: game.id, seatId: id, userId }, ""),
  ) as [Person, Person, Person];

  test("a move's post and roll go to the scene that was chosen", async () => {
    const older = (await bo.seatView()).sceneId!;
    await mc.do(openScene, { title: "The car park", closes: [] });
    const { scenes } = await offerOf(bo, "roll");
    expect(Object.keys(scenes!)).toHaveLength(2);
    const move = typeof scenes === "object" && scenes[older]!.example;
    await bo.do(makeMove, { move, body: "Still by the lockers." });
    expect(await scenesFrom("Still by the lockers.")).toEqual([older]);
  });

  test("stakes and notes start from what is there, for the MC alone", async () => {
    await mc.move("set-menace", { menace: null, name: "The Choir", stakes: "Who *sings*?" });
    const { fields } = await offerOf(mc, "set-menace", "The Choir");
    const key = fields.flatMap((it) => (it.kind === "prose" ? it.passage : []))[0] as string;
    const read = async (who: Person, it: string) =>
      must(await readPassageSource(db, await who.reader(), it));
    expect([await read(mc, key), await read(bo, key)]).toEqual(["Who *sings*?", ""]);

    const edit = await offerOf(mc, "edit-character");
    const { character } = edit.example as unknown as { character: string };
    await mc.move("edit-character", { notes: "Wants out." });
    expect(edit.fields.at(-1)).toMatchObject({ passage: { prefix: "notes:", field: "character" } });
    const notes = `notes:${character}`;
    expect([await read(mc, notes), await read(bo, notes)]).toEqual(["Wants out.", ""]);
    // Each NPC has its own draft, so that choosing another can't give it these notes.
    const names = collectAnswers(edit.fields, { character }, "form", (name) => name);
    expect(names.notes).toBe(`form/notes:${character}`);
  });
});

describe("curse the darkness", () => {
  test("a Challenge and its post go to the scene that was chosen, unless it has closed", async () => {
    const { gm, ana, bo, sceneId } = await gameInPlay(services);
    await gm.do(openScene, { title: "The roof", closes: [] });
    expect((await offerOf(ana, "propose-challenge")).scenes).toBe("any");
    await ana.do(makeMove, {
      move: await ana.offered("propose-challenge"),
      body: "Still below.",
      sceneId,
    });
    expect(await scenesFrom("Still below.")).toEqual([sceneId]);

    const { sceneId: closed } = await gm.do(openScene, { title: "The yard", closes: [] });
    await gm.do(closeScene, { sceneId: closed });
    const late = { move: await bo.offered("propose-challenge"), sceneId: closed };
    expect(await bo.try(makeMove, late)).toMatchObject({
      message: expect.stringContaining("That scene has closed"),
    });
  });

  test("a proposal is changed from its present text, which only its writer can take up", async () => {
    const { ana, bo } = await newGame(services);
    await ana.move("propose-answer", { text: "In a *lighthouse*." });
    const [field] = (await offerOf(ana, "propose-answer")).fields;
    const key = (field as { passage: string }).passage;
    expect(must(await readPassageSource(db, await ana.reader(), key))).toBe("In a *lighthouse*.");
    expect(await readPassageSource(db, await bo.reader(), key)).toMatchObject({
      code: "forbidden",
    });
  });

  test("an NPC's history says who reads it", async () => {
    const { gm } = await gameInPlay(services);
    expect((await offerOf(gm, "add-npc")).fields.at(-1)?.hint?.join()).toContain(
      "Everyone can read this",
    );
  });
});
