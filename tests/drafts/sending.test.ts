import { expect, test } from "vitest";
import { attachPicture } from "@/components/seat/draft-store/picture";
import { carryOn, moveInto, othersOf } from "@/components/seat/draft-store/versions";
import { versionOf } from "@/lib/engine/version";
import { ok, refuse } from "@/lib/platform/result";
import { readDrafts } from "@/lib/timeline/drafts";
import { editPost, retractPost } from "@/lib/timeline/revise-post";
import { ALREADY_SENT, NOW_A_WHISPER } from "@/lib/timeline/sent-drafts";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { must, testServices } from "../support/services";
import { device, stubBrowser, type Device } from "./devices";

const db = await testDatabase();
const services = testServices(db);
const { gm, ana, bo, gameId, table } = await gameInPlay(services);

stubBrowser();

const post = (it: Device, more = {}) =>
  it.send("writePost", (take) => ({ body: take("story"), ...more }));
const timesPosted = async (text: string) =>
  (await ana.reads()).filter((it) => it.includes(text)).length;

/** Ana's two devices, with the same words in the story's box. */
async function bothHold(body: string) {
  await db.deleteFrom("drafts").where("gameId", "=", gameId).execute();
  const [desk, phone] = [device(services, ana), device(services, ana)];
  desk.type("story", body);
  await desk.sync();
  await phone.sync();
  expect(phone.text("story")).toBe(body);
  return { desk, phone };
}

async function loseAnswer(it: Device, send: () => Promise<unknown>) {
  it.line = "loses answers";
  expect(await send()).toMatchObject({ ok: false, code: "unavailable" });
  it.line = "up";
}

test("the post clears its draft, though the answer is lost", async () => {
  const { desk, phone } = await bothHold("The door gives.");
  await loseAnswer(desk, () => post(desk));
  expect((await readDrafts(db, ana.userId, gameId))[desk.key("story")]?.body).toBe("");
  desk.reload();
  await desk.sync();
  await phone.sync();
  expect([desk.text("story"), phone.text("story")]).toEqual(["", ""]);
  expect(await timesPosted("The door gives.")).toBe(1);
});

test("sending again gives one post, from either device and whatever the defaults", async () => {
  const { desk, phone } = await bothHold("The stair creaks.");
  await loseAnswer(desk, () => post(desk));
  desk.reload();
  expect(await post(desk)).toMatchObject({ ok: true });
  expect(await post(phone, { spotlight: [bo.seatId] })).toEqual(ALREADY_SENT);
  expect([desk.text("story"), phone.text("story")]).toEqual(["", ""]);
  expect(await timesPosted("The stair creaks.")).toBe(1);
});

test("words changed after a lost answer are neither posted nor lost", async () => {
  const { desk } = await bothHold("She runs.");
  await loseAnswer(desk, () => post(desk));
  desk.type("story", "She runs. She falls.");
  expect(await post(desk)).toEqual(ALREADY_SENT);
  expect(desk.drafts.get(desk.key("story"))).toMatchObject({
    body: "She runs. She falls.",
    sent: { entryId: expect.any(String) },
  });
  carryOn(desk.drafts, desk.key("story"));
  must(await post(desk));
  expect((await ana.reads()).slice(-2)).toEqual(["She runs.", "She falls."]);
});

test("a device whose last save got no answer doesn't bring back what the other sent", async () => {
  const { desk, phone } = await bothHold("Rain.");
  desk.type("story", "Rain. Wind.");
  desk.line = "loses answers";
  await desk.sync();
  await phone.sync();
  phone.type("story", "Rain. Wind. Hail.");
  must(await post(phone));
  desk.line = "up";
  await desk.sync();
  await phone.sync();
  expect([desk.text("story"), phone.text("story")]).toEqual(["", ""]);
});

test("sending keeps what the other device has added, and says that the rest went", async () => {
  const { desk, phone } = await bothHold("A knock.");
  phone.type("story", "A knock. Another.");
  await phone.sync();
  must(await post(desk));
  await phone.sync();
  expect(phone.drafts.get(phone.key("story"))).toMatchObject({
    body: "A knock. Another.",
    sent: { length: 8 },
  });
});

test("words kept from a sent draft and from an unsent one don't let the unsent one go twice", async () => {
  const { desk, phone } = await bothHold("");
  phone.type("story", "Owls.");
  await phone.sync();
  desk.type("story", "Bats.");
  await loseAnswer(desk, () => post(desk));
  desk.type("story", "Bats. Moths.");
  await desk.sync();
  const key = desk.key("story");
  moveInto(desk.drafts, othersOf(desk.drafts, key)[0]!, key);
  carryOn(desk.drafts, key);
  must(await post(desk));
  expect(await post(phone)).toEqual(ALREADY_SENT);
  expect((await ana.reads()).slice(-2)).toEqual(["Bats.", "Moths.\n\nOwls."]);
});

test("what is typed while a post is on its way starts the next", async () => {
  const { desk } = await bothHold("First.");
  const sending = post(desk);
  desk.type("story", "First. Second.");
  must(await sending);
  must(await post(desk));
  expect((await ana.reads()).slice(-2)).toEqual(["First.", "Second."]);
});

test("a refused post leaves its draft unsent, and the record of a sent one holds no words", async () => {
  const { desk } = await bothHold("Marmalade.");
  expect(await post(desk, { sceneId: crypto.randomUUID() })).toMatchObject({ code: "refused" });
  const { entryId } = must(await post(desk)) as { entryId: string };
  await ana.do(retractPost, { entryId });
  const kept = [
    await db.selectFrom("sentDrafts").selectAll().execute(),
    await readDrafts(db, ana.userId, gameId),
  ];
  expect(JSON.stringify(kept)).toContain(entryId);
  expect(JSON.stringify(kept)).not.toContain("Marmalade");
});

test("a reply, an edit, a scene and a move with prose each go once", async () => {
  const { entryId } = await gm.do(writePost, { body: "Well?" });
  const move = await gm.offered("add-npc", { name: "Ilse" });
  const sendings = [
    ["writeReply", `reply/story/${entryId}`, (body: string) => ({ entryId, body })],
    ["editPost", `edit/story/${entryId}`, (body: string) => ({ entryId, body })],
    ["openScene", "scene/post", (body: string) => ({ title: "The roof", body, closes: [] })],
    [
      "makeMove",
      "move/add-npc:npcs/history",
      (history: string) => ({ move: { ...move, history } }),
    ],
  ] as const;
  const it = device(services, gm);
  for (const [command, name, input] of sendings) {
    const send = () => it.send(command, (take) => input(take(name)));
    it.type(name, `Sent by ${command}.`);
    await loseAnswer(it, send);
    const before = (await table()).game;
    it.reload();
    it.type(name, `Sent by ${command}, again.`);
    expect(await send()).toEqual(ALREADY_SENT);
    expect((await table()).game).toEqual(before);
    expect(it.text(name)).toBe(`Sent by ${command}, again.`);
  }
});

test.each([
  ["its own save is no change", undefined, true],
  ["another device's edit still is", "Written elsewhere.", false],
])("to an edit that goes on after a lost answer, %s", async (_, elsewhere, isTaken) => {
  const { entryId } = await gm.do(writePost, { body: "First." });
  const it = device(services, gm);
  const [name, key] = [`edit/story/${entryId}`, it.key(`edit/story/${entryId}`)];
  const save = () =>
    it.send("editPost", (take) => ({
      entryId,
      body: take(name),
      was: it.drafts.get(key).aim?.was,
    }));
  it.drafts.write(key, "Second. ", { was: versionOf("First.") });
  await loseAnswer(it, save);
  it.type(name, "Second. Third.");
  it.reload();
  await it.sync();
  if (elsewhere) await gm.do(editPost, { entryId, body: elsewhere });
  carryOn(it.drafts, key);
  expect((await save()).ok).toBe(isTaken);
  expect(await gm.reads()).toContain(elsewhere ?? "Second. Third.");
});

test("a command with no draft keeps its key across a reload, and can then be repeated", async () => {
  const it = device(services, gm);
  const move = await gm.offered("add-npc", { name: "A twin" });
  const add = () => it.send("makeMove", () => ({ move }));
  const twins = async () =>
    (await table()).characters.filter(({ name }) => name === "A twin").length;
  await loseAnswer(it, add);
  expect(await add()).toMatchObject({ ok: true });
  expect(await twins()).toBe(1);

  await loseAnswer(it, add);
  expect(JSON.stringify(localStorage)).not.toContain("twin");
  it.reload();
  expect(await add()).toMatchObject({
    message: expect.stringContaining("went through the first time"),
  });
  expect(await twins()).toBe(2);
  must(await add());
  expect(await twins()).toBe(3);
});

test("Post waits for a picture in progress, or says why it can't", async () => {
  const { desk, phone } = await bothHold("Look.");
  const [key, id] = [desk.key("story"), crypto.randomUUID()];
  const describe = (description: string) =>
    desk.drafts.steer(key, { picture: { ...desk.drafts.get(key).aim!.picture!, description } });
  attachPicture(desk.drafts, key, Promise.resolve(refuse("too-large", "Too big.")));
  expect(await post(desk)).toMatchObject({ message: "Too big." });

  attachPicture(desk.drafts, key, Promise.resolve(ok({ id })));
  expect(await post(desk)).toMatchObject({
    message: expect.stringContaining("Say what the picture shows"),
  });
  describe("A map");
  await desk.sync();
  await phone.sync();
  expect(phone.drafts.get(key).aim?.picture).toMatchObject({ id, description: "A map" });

  let arrive = (): void => undefined;
  attachPicture(desk.drafts, key, new Promise((resolve) => (arrive = () => resolve(ok({ id })))));
  describe("A [torn] map");
  const sending = post(desk);
  arrive();
  const { postId } = must(await sending) as { postId: string };
  expect(await db.selectFrom("posts").select("body").where("id", "=", postId).execute()).toEqual([
    { body: `Look.\n\n![A \\[torn\\] map](picture:${id})` },
  ]);
  await phone.sync();
  expect(phone.drafts.keys()).toEqual([]);
});

test("a draft that one device has made a whisper can't be posted aloud from the other", async () => {
  const { desk, phone } = await bothHold("I am the mole.");
  moveInto(phone.drafts, phone.key("story"), phone.key("whisper"));
  await phone.sync();
  expect(await post(desk)).toEqual(NOW_A_WHISPER);
  expect(await timesPosted("I am the mole.")).toBe(0);
  expect([desk.text("story"), desk.text("whisper")]).toEqual(["", "I am the mole."]);

  moveInto(desk.drafts, desk.key("whisper"), desk.key("story"));
  expect(await post(desk)).toMatchObject({ ok: true });
  expect(await timesPosted("I am the mole.")).toBe(1);
});

test("words added to a draft that was sent as a whisper carry on as a whisper", async () => {
  const { desk, phone } = await bothHold("The key is hidden.");
  moveInto(phone.drafts, phone.key("story"), phone.key("whisper"));
  desk.type("story", "The key is hidden. In the oven.");
  must(
    await phone.send("writePost", (take) => ({ body: take("whisper"), whisperTo: [bo.seatId] })),
  );
  await desk.sync();
  carryOn(desk.drafts, desk.key("story"));
  expect([desk.text("story"), desk.text("whisper")]).toEqual(["", "In the oven."]);
});
