import fc from "fast-check";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { highlight } from "@/lib/timeline/search/excerpt";
import { SEARCH_PAGE, searchCitable, searchPosts, type Found } from "@/lib/timeline/search/search";
import { holdsTerms, termsOf } from "@/lib/timeline/search/terms";
import { writePost } from "@/lib/timeline/write-post";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInMourning, gameInPlay, newGame, type Person } from "../support/game";
import { must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const NOTHING = { hits: [], older: null };

const search = async (who: Person, query: string, more = {}) =>
  must(await searchPosts(db, await who.reader(), { query, ...more }));
const marked = ({ hits }: Found) =>
  hits.map(({ excerpt }) => excerpt.map((it) => (it.isMatch ? `[${it.text}]` : it.text)).join(""));
const finds = async (who: Person, query: string, more = {}) =>
  marked(await search(who, query, more));

const library = await gameInPlay(services);
for (const body of [
  "Mara’s café isn't open.",
  "Elle boit de l'eau froide.",
  "Die Straße nach Łódź.",
  "Старый ЖУК спит.",
  "明日、東京で会いましょう。",
  "京都の東にある。",
  "서울에서 만나요.",
  "The lamplight, the *black* water.",
  "Water, black as <b>oil</b> & ink.",
  "Safe words. [cw=rats]Hidden gnawing.[/cw]",
]) {
  await library.ana.do(writePost, { body });
}

test.each([
  ["CAFE", ["Mara’s [café] isn't open."]],
  ["cafe\u0301", ["Mara’s [café] isn't open."]],
  ["mara's isn’t", ["[Mara’s] café [isn't] open."]],
  ["isnt", ["Mara’s café [isn't] open."]],
  ["eau", ["Elle boit de l'[eau] froide."]],
  ['"l’eau froide"', ["Elle boit de [l'eau froide]."]],
  ["strasse lodz", ["Die [Straße] nach [Łódź]."]],
  ["жук", ["Старый [ЖУК] спит."]],
  ["東京", ["明日、[東京]で会いましょう。"]],
  ["東", ["京都の[東]にある。", "明日、[東]京で会いましょう。"]],
  ["서울", ["[서울에서] 만나요."]],
  ["lamp", ["The [lamplight], the black water.", "The [lamp] gutters."]],
  ['"lamp"', ["The [lamp] gutters."]],
  ["light", ["The [lamplight], the black water."]],
  ["black water", ["[Water], [black] as <b>oil</b> & ink.", "The lamplight, the [black] [water]."]],
  ["“black water”", ["The lamplight, the [black water]."]],
  ["black zebra", []],
  ["gnawing", ["Safe words. [Folded: Content warning: rats]"]],
  ["!!! & |", []],
])("a search for %s", async (query, expected) => {
  expect(await finds(library.bo, query)).toEqual(expected);
});

test("any text is a safe query, up to a limit that the refusal names", async () => {
  const reader = await library.bo.reader();
  const syntax = fc.constantFrom(...`'"\\:*&|!()<->%_\0\ud83d ’東é\u0301a`.split(""));
  const text = fc.oneof(fc.string({ unit: syntax }), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(text, text, async (query, other) => {
      const found = await searchPosts(db, reader, { query, character: other, before: other });
      expect(found.ok).toBe(true);
    }),
    { numRuns: 60 },
  );
  expect(await searchPosts(db, reader, { query: "a".repeat(201) })).toMatchObject({
    message: "A search can be at most 200 characters long.",
  });
});

test("an excerpt is the post's own text, cut around the first match", async () => {
  const text = `${"Before it. ".repeat(200)}A heron stood. ${"After it. ".repeat(200)}`;
  const parts = highlight(text, await termsOf(db, "heron"));
  const shown = parts.map((part) => part.text).join("");
  expect(parts.filter(({ isMatch }) => isMatch)).toEqual([{ text: "heron", isMatch: true }]);
  expect(shown).toMatch(/^….{150,258}…$/);
  expect(text).toContain(shown.slice(1, -1));
});

test("the end of the longest post, and an endless word, can be found", async () => {
  const { ana } = await gameInPlay(services);
  await ana.do(writePost, { body: `${"a b ".repeat(12_000)}last words` });
  const word = Array.from({ length: 3000 }, (_, at) => (at * 7919).toString(36)).join("");
  await ana.do(writePost, { body: word });
  expect(await finds(ana, '"last words"')).toEqual([expect.stringMatching(/\[last words\]$/)]);
  expect(await finds(ana, word.slice(0, 150))).toHaveLength(1);
});

test("a word that is only in someone else's whisper gives no hit and no count", async () => {
  const { gm, ana, bo, cy, join } = await gameInPlay(services);
  const dee = await join("Dee", "spectator");
  await cy.do(writePost, { body: "An otter." });
  const whisper = await ana.do(writePost, { body: "The heron knows.", whisperTo: [bo.seatId] });
  await ana.do(writeTalk, { channel: "huddle", body: "Play the kestrel." });
  for (const who of [ana, bo, gm]) expect(await finds(who, "heron")).toHaveLength(1);
  for (const who of [cy, dee, library.ana]) expect(await search(who, "heron")).toEqual(NOTHING);
  expect(await finds(cy, "kestrel")).toHaveLength(1);
  for (const who of [gm, dee]) expect(await search(who, "kestrel")).toEqual(NOTHING);

  const mara = (await ana.seatView()).me.character;
  expect(await search(cy, "", { character: mara })).toEqual(NOTHING);
  expect(await finds(bo, "otter", { before: whisper.entryId })).toHaveLength(1);
  expect(await search(cy, "otter", { before: whisper.entryId })).toEqual(NOTHING);
});

test("search follows edits, and never finds a hidden or retracted post", async () => {
  const { gm, ana } = await gameInPlay(services);
  const { entryId } = await ana.do(writePost, { body: "A heron." });
  await ana.do(editPost, { entryId, body: "An egret." });
  expect([await finds(gm, "heron"), await finds(gm, "egret")]).toEqual([[], ["An [egret]."]]);
  await gm.do(hidePost, { entryId, isHidden: true });
  for (const who of [gm, ana]) expect(await search(who, "egret")).toEqual(NOTHING);
  await gm.do(hidePost, { entryId, isHidden: false });
  expect(await finds(ana, "egret")).toHaveLength(1);
  await ana.do(retractPost, { entryId });
  expect(await search(ana, "", { character: (await ana.seatView()).me.character })).toEqual(
    NOTHING,
  );
});

test("text written beforehand is found only once it has been told", async () => {
  const { gm, ana, bo } = await gameInPlay(services);
  const terms = {
    attribute: "focus",
    difficulty: 2,
    success: "A heron lifts.",
    failure: "An egret.",
  };
  const character = (await ana.seatView()).me.character;
  await gm.move("call-challenges", { calls: [{ character, task: "look", ...terms }] });
  expect(await search(bo, "heron")).toEqual(NOTHING);
  while (await ana.answer());
  for (const who of [gm, bo]) expect(await finds(who, "heron")).toEqual(["A [heron] lifts."]);
  expect(await search(bo, "egret")).toEqual(NOTHING);
});

test("a post that the timeline shows twice is one hit", async () => {
  const { gm, ana } = await newGame(services);
  await ana.move("propose-answer", { question: "where", text: "A heronry." });
  await gm.move("settle-question");
  expect((await ana.reads()).filter((line) => line === "A heronry.")).toHaveLength(2);
  expect(await finds(ana, "heron")).toEqual(["A [heronry]."]);
});

test("results come in pages, newest first, and can be kept to one voice", async () => {
  const { ana, bo } = await gameInPlay(services);
  await bo.do(writePost, { body: "Stair 0" });
  for (let stair = 1; stair <= SEARCH_PAGE; stair++)
    await ana.do(writePost, { body: `Stair ${stair}` });
  const first = await search(bo, "stair");
  expect(marked(first)).toHaveLength(SEARCH_PAGE);
  expect(marked(first)[0]).toBe(`[Stair] ${SEARCH_PAGE}`);
  const rest = await search(bo, "stair", { before: first.older });
  expect([marked(rest), rest.older]).toEqual([["[Stair] 0"], null]);
  const tobias = (await bo.seatView()).me.character;
  expect(await finds(ana, "stair", { character: tobias })).toEqual(["[Stair] 0"]);
});

test("the words are looked up in the index", async () => {
  const matches = holdsTerms(await termsOf(db, "lamp"));
  const plan = await db.transaction().execute(async (trx) => {
    await sql`set local enable_seqscan = off`.execute(trx);
    return sql`explain select id from posts where ${matches}`.execute(trx);
  });
  expect(JSON.stringify(plan.rows)).toContain("posts_by_word");
});

test("a claim can cite public play that names the fallen, but not the remembering", async () => {
  const { ana, bo, threadId, table } = await gameInMourning(services);
  await bo.do(writePost, { body: "Ilse hummed on the stairs." });
  await bo.do(writePost, { body: "I carry Ilse’s lamp." });
  await bo.do(writePost, { body: "The kettle hummed." });
  await bo.do(writePost, { body: "Ilse hummed in secret.", whisperTo: [ana.seatId] });
  await bo.do(writeTalk, { channel: "talk", body: "Ilse hummed, didn't she?" });
  await bo.do(writePost, { threadId, body: "Ilse hummed, I think." });
  const character = (await table()).characters.find(({ name }) => name === "Ilse")!.id;
  const citable = async (query: string) =>
    marked(must(await searchCitable(db, await ana.reader(), { query, character })));
  expect(await citable("hum")).toEqual(["Ilse [hummed] on the stairs."]);
  expect(await citable("")).toEqual(["I carry Ilse’s lamp.", "Ilse hummed on the stairs."]);
});

const scripts = await gameInPlay(services);
for (const body of [
  "انطفأ المصباح فجأة.",
  "Die Kellertür steht offen.",
  "It is her turn.",
  "She leaves a 🕯️ by the door.",
  "[cw=heights]She finds the brass astrolabe.[/cw]",
  "The key is ||under the anvil||, she says.",
  "They bred wine snails, and red wine was served.",
  "He bred wine.",
  "Sacred winery, red and wine dark.",
]) {
  await scripts.ana.do(writePost, { body });
}

test.each([
  ["مصباح", ["انطفأ [المصباح] فجأة."]],
  ["Tür", ["It is her [turn].", "Die [Kellertür] steht offen."]],
  ["🕯️", ["She leaves a [🕯️] by the door."]],
  ["door 🕯", ["She leaves a [🕯️] by the [door]."]],
  ["door 🔦", []],
  ['"red wine"', ["They bred wine snails, and [red wine] was served."]],
  ['"tür"', []],
])("in any script, %j finds %j", async (query, expected) => {
  expect(await finds(scripts.bo, query)).toEqual(expected);
});

test.each([
  ["astrolabe", "[Folded: Content warning: heights]"],
  ['"brass astrolabe"', "[Folded: Content warning: heights]"],
  ["key anvil", "The [key] is [Spoiler], she says."],
])("%j is found under a cover, which stays on", async (query, excerpt) => {
  const found = await search(scripts.bo, query);
  expect(marked(found)).toEqual([excerpt]);
  expect(found.hits.map(({ isCovered }) => isCovered)).toEqual([true]);
});

test("a match in the open is not said to be covered", async () => {
  expect((await search(scripts.bo, "key")).hits).toMatchObject([{ isCovered: false }]);
});

test("a whole word in a whisper doesn't change what anyone else finds", async () => {
  const { ana, bo, cy } = await gameInPlay(services);
  await ana.do(writePost, { body: "The crowbar holds." });
  await ana.do(writePost, { body: "Lift the bar.", whisperTo: [bo.seatId] });
  expect(await finds(bo, "bar")).toEqual(["Lift the [bar]."]);
  expect(await finds(cy, "bar")).toEqual(["The [crowbar] holds."]);
});

test("the narrator is a voice, and table talk is not in it", async () => {
  const { gm, ana } = await gameInPlay(services);
  await gm.do(writePost, { body: "Fog comes in." });
  await ana.do(writePost, { body: "Fog again." });
  await ana.do(writePost, { body: "The fog lifts.", voice: "narrator" });
  await gm.do(writeTalk, { channel: "talk", body: "Sorry about the fog." });
  expect(await finds(ana, "fog", { character: "narrator" })).toEqual([
    "The [fog] lifts.",
    "[Fog] comes in.",
  ]);
});
