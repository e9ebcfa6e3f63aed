import { expect, test } from "vitest";
import { claimAward } from "@/lib/awards/claim";
import { readClaimQueue } from "@/lib/awards/queue";
import { bridgeInBook } from "@/lib/book/edit";
import { tableEdition } from "@/lib/book/edition";
import { versionOf } from "@/lib/engine/version";
import { readPublicStory } from "@/lib/mail/discord/story";
import { readHistories, readHistorySource } from "@/lib/play/histories";
import { pinSceneNote } from "@/lib/play/scene-notes";
import { readPassages } from "@/lib/timeline/passages";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { searchPosts } from "@/lib/timeline/search/search";
import { readSource } from "@/lib/timeline/source";
import { writePost } from "@/lib/timeline/write-post";
import { addPicture, everyFormat } from "../book/support";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, newGame, type Person } from "../support/game";
import { must, testServices } from "../support/services";
import { mailAbout } from "../timeline/support";
import { button, ownData, REMOVED, shown, stored, WORDS } from "./support";

const db = await testDatabase();
const services = testServices(db);
const hide = (gm: Person, { entryId }: { entryId: string }, isHidden = true) =>
  gm.do(hidePost, { entryId, isHidden });

test("a quote follows its source through hiding, restoring and retraction, wherever it is read", async () => {
  const { gm, ana, bo, cy, gameId, table } = await gameInPlay(services);
  const picture = await addPicture(services, bo);
  const words = `${WORDS} ||A heron watches.|| ![A well](picture:${picture}) @Wren`;
  const source = await bo.do(writePost, { body: words });
  const body = `${button(source, "Tobias", words)}Mara shrugs.`;
  const post = await ana.do(writePost, { body });
  expect(await mailAbout(db, gameId, post.entryId)).toEqual([]);

  async function everywhere() {
    const reader = await cy.reader();
    const finds = async (query: string) =>
      must(await searchPosts(db, reader, { query })).hits.map(({ entry }) => entry.id);
    const { html, text, body, pictures } = await shown(services, cy, post);
    const ways = {
      ...{ html, text, body },
      source: (await readSource(db, reader, post.entryId))!.body,
      discord: JSON.stringify(await readPublicStory(db, gameId, [post.entryId])),
      download: await ownData(services, ana),
      ...Object.fromEntries(await everyFormat(services, tableEdition(db, await table()))),
    };
    const isFound = [await finds("marigolds"), await finds("heron")].map((ids) =>
      ids.includes(post.entryId),
    );
    return { ways: Object.entries(ways), isFound, pictures };
  }
  async function expectGone() {
    const { ways, isFound, pictures } = await everywhere();
    for (const [way, text] of ways) {
      expect(text, way).toContain("Mara shrugs.");
      expect(text, way).toContain(REMOVED);
      expect(text, way).not.toMatch(new RegExp(`marigolds|heron|A well|${picture}`));
    }
    expect({ isFound, pictures }).toEqual({ isFound: [false, false], pictures: [] });
  }

  const before = await shown(services, cy, post);
  expect(before.body).toBe(body);
  expect(before.html).toContain(
    `<p class="attribution"><a href="/games/${gameId}/posts/${source.entryId}" rel="nofollow noreferrer">Tobias:</a></p>`,
  );
  await hide(gm, source);
  await expectGone();

  await hide(gm, source, false);
  expect(await shown(services, cy, post)).toEqual(before);
  const { ways, isFound } = await everywhere();
  for (const [way, text] of ways) expect(text, way).toContain("marigolds");
  expect(isFound).toEqual([true, true]);

  await bo.do(retractPost, { entryId: source.entryId });
  await expectGone();
  expect(await stored(services, gameId)).not.toMatch(/marigolds|heron/);
  expect((await shown(services, cy, post)).isEdited).toBe(false);
});

test("a quote of a quote follows both sources, even if it was made during a hiding", async () => {
  const { gm, ana, bo, cy, gameId } = await gameInPlay(services);
  const first = await bo.do(writePost, { body: WORDS });
  const second = await ana.do(writePost, { body: `${button(first, "Tobias", WORDS)}Frost, then.` });
  const quoteIt = async () =>
    cy.do(writePost, {
      body: `${button(second, "Mara", (await shown(services, cy, second)).body)}No.`,
    });
  const selected = await cy.do(writePost, { body: button(second, "Mara", "The marigolds") });
  const third = await quoteIt();
  await hide(gm, first);
  const fourth = await quoteIt();
  const texts = async () =>
    Promise.all([third, fourth].map(async (post) => (await shown(services, cy, post)).text));
  const withRemoved = `> Mara:\n> > ${REMOVED}\n> \n> Frost, then.\n\nNo.`;
  expect(await texts()).toEqual([withRemoved, withRemoved]);
  expect((await shown(services, cy, selected)).text).toBe(`> ${REMOVED}`);

  await hide(gm, first, false);
  const whole = `> Mara:\n> > Tobias:\n> > ${WORDS}\n> \n> Frost, then.\n\nNo.`;
  expect(await texts()).toEqual([whole, whole]);

  await bo.do(retractPost, { entryId: first.entryId });
  expect(await texts()).toEqual([withRemoved, withRemoved]);
  expect(await stored(services, gameId)).not.toContain("marigolds");
  await ana.do(retractPost, { entryId: second.entryId });
  expect(await texts()).toEqual(Array(2).fill(`> ${REMOVED}\n\nNo.`));
});

test("editing a post while its quote is hidden neither loses nor leaks the quote", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  const source = await bo.do(writePost, { body: WORDS });
  const typed = `> ${WORDS}\n\nMara shrugs.`;
  const post = await ana.do(writePost, { body: typed });
  const edit = (body: string) => ana.do(editPost, { entryId: post.entryId, body });
  const text = async () => (await shown(services, ana, post)).text;
  await hide(gm, source);
  const { body } = await shown(services, ana, post);

  await edit(body.replace("shrugs", "sighs"));
  expect(await text()).toBe(`> ${REMOVED}\n\nMara sighs.`);
  // An edit that was begun before the hiding.
  await edit(typed.replace("shrugs", "spits"));
  expect(await text()).toBe(`> ${REMOVED}\n\nMara spits.`);
  await hide(gm, source, false);
  expect(await text()).toBe(`> ${WORDS}\n\nMara spits.`);
  // And one that was begun before the restoring.
  await edit(body.replace("shrugs", "nods"));
  expect((await shown(services, ana, post)).body).toBe(`> ${WORDS}\n\nMara nods.`);
});

test("a source that was rewritten still counts, and a picture that it dropped leaves no broken box", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  const words = `${WORDS} ![A well](picture:${await addPicture(services, bo)})`;
  const source = await bo.do(writePost, { body: words });
  const post = await ana.do(writePost, { body: `[quote=Tobias]${words}[/quote]` });
  expect((await shown(services, ana, post)).html).toContain("<img");
  await bo.do(editPost, { entryId: source.entryId, body: "Tobias says nothing." });
  expect((await shown(services, ana, post)).html).toContain(`${WORDS} [Picture: A well]`);

  const trimmed = "[quote=Tobias]The marigolds[/quote]Hm.";
  await ana.do(editPost, { entryId: post.entryId, body: trimmed });
  await hide(gm, source);
  expect((await shown(services, ana, post)).text).toBe(`> ${REMOVED}\n\nHm.`);
});

test("a draft that is sent after its source was retracted arrives without the words", async () => {
  const { ana, bo, gameId } = await gameInPlay(services);
  const source = await bo.do(writePost, { body: WORDS });
  await bo.do(retractPost, { entryId: source.entryId });
  const post = await ana.do(writePost, { body: `${button(source, "Tobias", WORDS)}Late.` });
  expect((await shown(services, ana, post)).text).toBe(`> ${REMOVED}\n\nLate.`);
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("a note and a bridge follow too", async () => {
  const { gm, ana, gameId, sceneId, table } = await gameInPlay(services);
  const source = await ana.do(writePost, { body: WORDS });
  const body = `[quote=Ana]${WORDS}[/quote]So.`;
  await gm.do(pinSceneNote, { sceneId, note: body });
  await gm.do(bridgeInBook, { subject: sceneId, body });
  const read = async () => [
    JSON.stringify((await ana.page()).catchUp.notes),
    ...(await everyFormat(services, tableEdition(db, await table()))).map(([, text]) => text),
  ];
  await hide(gm, source);
  for (const text of await read()) expect(text).toMatch(/^(?![^]*marigolds)[^]*quote was removed/);
  await hide(gm, source, false);
  for (const text of await read()) expect(text).toMatch(/Ana:[^]{1,99}marigolds/);
  await ana.do(retractPost, { entryId: source.entryId });
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("a history and a move's narration follow too", async () => {
  const { gm, ana, bo, gameId } = await gameInPlay(services);
  const source = await bo.do(writePost, { body: WORDS });
  const history = `[quote=Tobias]${WORDS}[/quote]She remembers.`;
  await ana.move("edit-character", { name: "Mara", history });
  await ana.move("propose-challenge", {}, `> ${WORDS}\n\nShe digs.`);
  const { id } = (await ana.seatView()).cast.find(({ seat }) => seat === ana.seatId)!;
  const read = async () =>
    JSON.stringify([
      await readHistories(db, gameId),
      await readHistorySource(db, await ana.reader(), id),
      await gm.reads(),
    ]);
  const before = await read();
  expect(before.match(/marigolds/g)).toHaveLength(4);
  await hide(gm, source);
  expect(await read()).not.toContain("marigolds");
  await hide(gm, source, false);
  expect(await read()).toBe(before);
  await bo.do(retractPost, { entryId: source.entryId });
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("a claim on a quoted sentence follows the source, even once the quote is edited away", async () => {
  const { gm, ana, bo, gameId, threadId, table } = await gameInMourning(services);
  const source = await bo.do(writePost, { body: `Look. ${WORDS}` });
  const body = `${button(source, "Tobias", `Look. ${WORDS}`)}Ilse kept bees.`;
  const post = await ana.do(writePost, { body, threadId });
  await ana.do(claimAward, { postId: post.postId, sentences: [WORDS, "Ilse kept bees."] });
  await ana.do(editPost, { entryId: post.entryId, body: "Ilse kept bees." });
  const queue = async () => (await readClaimQueue(db, await gm.reader())).map((it) => it.quote);
  const onPost = async () => (await shown(services, gm, post)).claims.map((it) => it.quote);

  await hide(gm, source);
  expect([await queue(), await onPost()]).toEqual(Array(2).fill(["", "Ilse kept bees."]));
  expect(await ownData(services, ana)).not.toContain("marigolds");
  await hide(gm, source, false);
  expect(await queue()).toEqual([WORDS, "Ilse kept bees."]);
  await bo.do(retractPost, { entryId: source.entryId });
  expect(await queue()).toEqual(["Ilse kept bees."]);
  expect((await table()).pendingClaims).toBe(1);
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("so do marked words that run from the writer's own into a quote", async () => {
  const { gm, ana, bo, threadId } = await gameInMourning(services);
  const source = await bo.do(writePost, { body: WORDS });
  const body = `Ilse kept bees.\n\n${button(source, "Tobias", WORDS)}`;
  const post = await ana.do(writePost, { body, threadId });
  const { text } = await shown(services, gm, post);
  await ana.do(claimAward, { postId: post.postId, sentences: [text] });
  const queue = async () => JSON.stringify(await readClaimQueue(db, await gm.reader()));
  expect(await queue()).toContain("marigolds");
  await hide(gm, source);
  expect(await queue()).not.toContain("marigolds");
});

test("in Monsterhearts, the MC's private notes may quote a whisper, and follow it", async () => {
  const { gm, ana, gameId } = await newGame(services, { ruleset: "monsterhearts" });
  const source = await ana.do(writePost, { body: WORDS, whisperTo: [gm.seatId] });
  await gm.move("add-npc", { name: "Ilse", notes: button(source, "Ana", "marigolds") });
  const notes = async (who: Person) =>
    Object.values(await readPassages(db, await who.reader(), "all"));
  expect(await notes(gm)).toEqual([expect.stringContaining("marigolds")]);
  expect(await notes(ana)).toEqual([]);
  await ana.do(retractPost, { entryId: source.entryId });
  expect(await notes(gm)).toEqual([expect.stringContaining(REMOVED)]);
  expect(await stored(services, gameId)).not.toContain("marigolds");
});

test("the hiding of a quote's source is no change to an edit that is under way", async () => {
  const { gm, ana, bo, sceneId } = await gameInPlay(services);
  const source = await bo.do(writePost, { body: WORDS });
  const typed = `> ${WORDS}\n\nSo.`;
  const { entryId } = await ana.do(writePost, { body: typed });
  await gm.do(pinSceneNote, { sceneId, note: typed });
  await gm.do(bridgeInBook, { subject: sceneId, body: typed });
  async function edits(from: string, added: string) {
    const [body, was] = [from + added, versionOf(from)];
    return [
      await ana.try(editPost, { entryId, body, was }),
      await gm.try(pinSceneNote, { sceneId, note: body, was }),
      await gm.try(bridgeInBook, { subject: sceneId, body, was }),
    ].map(({ ok }) => ok);
  }
  await hide(gm, source);
  expect(await edits(typed, " Yes.")).toEqual([true, true, true]);
  // That edit was a real change, and so is the erasing of a quote.
  await hide(gm, source, false);
  expect(await edits(typed, " No.")).toEqual([false, false, false]);
  await bo.do(retractPost, { entryId: source.entryId });
  expect(await edits(`${typed} Yes.`, " No.")).toEqual([false, false, false]);
});
