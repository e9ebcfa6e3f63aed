import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { tableEdition } from "@/lib/book/edition";
import { readBookPage } from "@/lib/book/page";
import { readerFor } from "@/lib/game/audience";
import { replayGame } from "@/lib/game/event-log";
import { loadGame } from "@/lib/game/load-game";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { makeMove } from "@/lib/play/make-move";
import { openScene } from "@/lib/play/scenes";
import { playScript } from "@/lib/practice/play-script";
import { findScripts } from "@/lib/rulesets/registry";
import { playXCard, resumePlay } from "@/lib/safety/x-card";
import { readPassages } from "@/lib/timeline/passages";
import { writePost } from "@/lib/timeline/write-post";
import { download, linesOf } from "../../book/support";
import { testDatabase } from "../../support/database";
import { addUser, HOUR, must, testServices } from "../../support/services";
import { startSmtp } from "../../support/smtp";

const [db, smtp] = await Promise.all([testDatabase(), startSmtp()]);
afterAll(() => smtp.stop());
const services = testServices(db, {
  AUTH_URL: "https://vigil.example",
  SMTP_URL: smtp.url.replace("//", "//vigil:password@"),
});
const userId = (await addUser(db, "Noor")).id;

// The practice table's script, played as a real game so that its mail is sent.
// Each test continues from where the one before left the game.
const script = findScripts("monsterhearts")!.practice;
const { game, seats } = await playScript(services, {
  ruleset: "monsterhearts",
  script,
  kind: "real",
  userId,
});
const [mc, ana, bo, cy] = seats.map(({ id }) => ({ gameId: game.id, seatId: id, userId }));
const load = async () => (await loadGame(db, game.id))!;

async function play(caller: typeof mc, type: string, more = {}, body?: string) {
  const { ruleset, state } = await load();
  const { example } = ruleset.choices(state, caller!.seatId).find((offer) => offer.type === type)!;
  must(
    await makeMove(services, caller!, { move: { ...example, ...more }, body, key: randomUUID() }),
  );
}

test("the practice table waits on a contested roll, and its next turn is mailed with the dice", async () => {
  expect((await load()).turns.filter(({ blocking }) => blocking)).toMatchObject([
    { seatId: ana!.seatId, kind: "strings" },
  ]);
  await db.deleteFrom("outbox").execute();
  await play(ana, "sway-roll", { strings: 1 });
  services.advance(HOUR);
  await drainOutbox(services);
  const mail = smtp.received.find(({ subject }) =>
    subject?.includes("spend Strings on Shut Someone Down"),
  );
  expect(mail?.text).toMatch(/[⚀-⚅].*makes 10/u);
  expect(mail?.text).not.toMatch(/\bGM\b|Memory|tithe|one rower/);
});

test("only the MC is shown the notes and the stakes", async () => {
  const seen = async (at: number) =>
    JSON.stringify(await readPassages(db, readerFor((await load()).seats[at]!), "all"));
  expect(await seen(0)).toMatch(/one rower/);
  expect(await seen(1)).toMatch(/jam jar/);
  expect(await seen(1)).not.toMatch(/one rower|Whom will the Dean/);
});

test("the MC may quote a whisper in notes and stakes, but not in the town's picture", async () => {
  const body = "I took the key from the porter.";
  must(await writePost(services, ana!, { body, whisperTo: [bo!.seatId], key: randomUUID() }));
  await play(mc, "add-npc", { name: "The porter", notes: `> ${body}` });
  await play(mc, "set-menace", { stakes: `> ${body}` });
  const move = { type: "edit-town", picture: `> ${body}` };
  expect(await makeMove(services, mc!, { move, key: randomUUID() })).toMatchObject({
    ok: false,
    message: expect.stringContaining("quotes a whisper"),
  });
  const seenByCy = await readPassages(db, readerFor((await load()).seats[3]!), "all");
  expect(JSON.stringify(seenByCy)).not.toContain("took the key");
});

test("[scene.bounds] a player opens a side scene, and the MC's moves find each character where they are", async () => {
  const open = (more: object) =>
    openScene(services, cy!, { title: "The cloakroom", key: randomUUID(), ...more });
  expect(await open({ cast: [bo!.seatId] })).toMatchObject({ ok: false });
  expect(await open({ chapter: "Two" })).toMatchObject({
    ok: false,
    message: expect.stringContaining("Only the MC"),
  });
  const { sceneId } = must(
    await open({ cast: [cy!.seatId], body: "Odile goes through the coats." }),
  );
  await play(mc, "ask-roll", {}, "The glass of river water begins to rise.");
  const asked = (await load()).turns.find(({ kind }) => kind === "roll")!;
  expect(asked).toMatchObject({ seatId: ana!.seatId, sceneId: (await load()).scenes[0]!.id });
  expect(asked.sceneId).not.toBe(sceneId);
});

test("[sex-move.trigger] in a paused scene nobody can ask, agree or slip away, and anyone can say no", async () => {
  const { scenes, turns, ruleset, state } = await load();
  const sceneId = scenes[0]!.id;
  const partner = ruleset.cast(state).find(({ seat }) => seat === ana!.seatId)!.id;
  const ask = () =>
    makeMove(services, cy!, { move: { type: "trigger-sex-move", partner }, key: randomUUID() });

  must(await playXCard(services, ana!, { sceneId, key: randomUUID() }));
  const paused = { ok: false, message: expect.stringContaining("X-card") };
  expect(await ask()).toMatchObject(paused);
  const outside = { title: "Outside", key: randomUUID() };
  expect(await openScene(services, bo!, outside)).toMatchObject(paused);
  must(await resumePlay(services, mc!, { sceneId, key: randomUUID() }));
  expect((await load()).turns).toHaveLength(turns.length);
  must(await ask());

  must(await playXCard(services, ana!, { sceneId, key: randomUUID() }));
  const turn = (await load()).turns.find(({ kind }) => kind === "intimacy")!.key;
  const answer = (agree: boolean) =>
    makeMove(services, ana!, { move: { type: "answer-intimacy", turn, agree }, key: randomUUID() });
  expect(await answer(true)).toMatchObject(paused);
  must(await answer(false));
  must(await resumePlay(services, mc!, { sceneId, key: randomUUID() }));
});

test("the book opens with the backstories, tells the rolls as story, and ends with the Strings", async () => {
  await play(bo, "sway-roll", { strings: 0 });
  await play(ana, "pick");
  await play(mc, "end-story", {}, "The river goes down.");
  const table = await load();
  expect(await replayGame(db, table.game, table.ruleset)).toEqual(table.state);

  const edition = { ...tableEdition(db, table), showsMechanics: false };
  const page = await readBookPage(edition);
  expect(page.front!.prologue.map(({ heading }) => heading)).toEqual(["Marit", "Jude", "Odile"]);
  const story = linesOf(page).join("\n");
  expect(story).toContain(
    "(Marit leaves Jude with nothing to say. Jude loses some hold on Marit.)",
  );
  expect(story).toMatch(/A dry hand.*begins to rise.*## The cloakroom/s);
  expect(story).not.toMatch(/goes wrong|String/);
  const file = (await download(services, edition, "story.md")).toString();
  expect(file).toMatch(/The final Strings.*Dr Amory holds 1 String on Odile/s);
  expect(file).not.toMatch(/one rower|Take a String|In memory/);
});
