import { expect, test } from "vitest";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { judgeClaims } from "@/lib/awards/judge";
import { readClaimQueue } from "@/lib/awards/queue";
import { bridgeInBook } from "@/lib/book/edit";
import { readBookPage } from "@/lib/book/page";
import { printPicture } from "@/lib/book/pictures";
import { consentToSharing, publishBook, withdrawBook } from "@/lib/book/publish";
import { publicEdition, readSharing } from "@/lib/book/sharing";
import { restoreAccount, suspendAccount } from "@/lib/operator/suspend";
import { takeOver } from "@/lib/seats/hand-over";
import { removeMember } from "@/lib/seats/manage";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { must, testServices } from "../support/services";
import { addPicture, everyFormat, readLines } from "./support";

const db = await testDatabase();
const services = testServices(db);

async function publishedGame() {
  const game = await gameInPlay(services);
  const token = async () => {
    const table = await game.table();
    return (await readSharing(db, table, table.seats[0]!)).path?.split("/").at(-1);
  };
  expect(await token()).toBeUndefined();
  await game.gm.do(publishBook, {});
  const first = (await token())!;
  return { ...game, token, first, edition: async () => (await publicEdition(db, first))! };
}

test("the link shows only the words, name and pictures of those who consent", async () => {
  const { gm, ana, bo, sceneId, edition } = await publishedGame();
  const [hers, his] = [await addPicture(services, ana), await addPicture(services, bo)];
  await ana.do(writePost, { body: `Mara waves. ![a](picture:${hers}) ![b](picture:${his})` });
  await bo.do(writePost, { body: `PRIVATE post ![c](picture:${his})` });
  await ana.move("edit-character", { name: "Mara", history: "A locksmith." });
  await bo.move("edit-character", { name: "Tobias", history: "PRIVATE history" });
  await db
    .updateTable("characters")
    .set({ portrait: his })
    .where("gameId", "=", bo.gameId)
    .execute();
  await gm.do(bridgeInBook, { subject: sceneId, body: "PRIVATE bridge" });
  await bo.move("curse-darkness");
  await bo.move("ask-to-leave");
  await ana.do(consentToSharing, { consents: true });

  const shared = { ...(await edition()), showsMechanics: true };
  for (const [format, text] of await everyFormat(services, shared)) {
    expect(text, format).toMatch(/Mara waves/);
    expect(text, format).toMatch(/A locksmith/);
    expect(text, format).toMatch(/kept their part of this story private/);
    expect(text, format).not.toMatch(/PRIVATE|lamp gutters|To be discovered|\bBo\b|\bGil\b/);
    expect(text, format).not.toContain(his);
  }
  expect(await printPicture(shared, hers)).toMatchObject({ mediaType: "image/jpeg" });
  expect(await printPicture(shared, his)).toBeNull();

  await ana.do(consentToSharing, { consents: false });
  const lines = await readLines(await edition());
  expect(lines).toContain("## The cellar");
  expect(lines.join()).not.toContain("Mara waves");
  expect(await printPicture(await edition(), hers)).toBeNull();
});

test("last words and what was remembered need their writer's consent, and hold no whisper", async () => {
  const { gm, ana, bo, table, edition } = await publishedGame();
  await ana.move("ask-to-leave");
  await gm.move("write-out");
  await ana.move("last-words", {}, "Keep the lamp dry.");
  const threadId = (await table()).threads.find(({ about }) => about)!.id;
  await bo.do(writePost, { threadId, body: "She hummed." });
  await bo.do(writePost, { threadId, body: "PRIVATE whisper", whisperTo: [gm.seatId] });
  const claims = await readClaimQueue(db, await gm.reader());
  await gm.do(judgeClaims, { verdicts: claims.map(({ id }) => ({ claimId: id, points: 1 })) });

  for (const [format, text] of await everyFormat(services, await edition())) {
    expect(text, format).not.toMatch(/lamp dry|hummed|PRIVATE/);
  }
  for (const writer of [ana, bo]) await writer.do(consentToSharing, { consents: true });
  expect((await readBookPage(await edition())).memorial).toMatchObject([
    { lastWords: "<p>Keep the lamp dry.</p>", sayings: [{ html: "<p>She hummed.</p>" }] },
  ]);
  for (const [format, text] of await everyFormat(services, await edition())) {
    expect(text, format).not.toContain("PRIVATE");
  }
});

test("consent doesn't publish a picture that the table has not been shown", async () => {
  const { ana, edition } = await publishedGame();
  const unposted = await addPicture(services, ana);
  await ana.do(consentToSharing, { consents: true });
  expect(await printPicture(await edition(), unposted)).toBeNull();
});

test("consent lapses when its writer leaves the game or Vigil", async () => {
  const { gm, ana, bo, cy, edition } = await publishedGame();
  for (const [writer, body] of [
    [ana, "Mara."],
    [bo, "Tobias."],
    [cy, "Wren."],
  ] as const) {
    await writer.do(writePost, { body });
    await writer.do(consentToSharing, { consents: true });
  }
  expect(await readLines(await edition())).toEqual(["## The cellar", "Mara.", "Tobias.", "Wren."]);
  await gm.do(removeMember, { seatId: ana.seatId });
  must(await deleteAccount(services, bo.userId));
  expect(await readLines(await edition())).toEqual(["## The cellar", "Wren."]);
});

test("only the GM publishes, and a withdrawn link stays dead", async () => {
  const { gm, ana, token, first } = await publishedGame();
  expect(await ana.try(withdrawBook, {})).toMatchObject({ code: "forbidden" });
  await gm.do(publishBook, {});
  expect(await token()).toBe(first);
  await gm.do(withdrawBook, {});
  expect(await ana.try(publishBook, {})).toMatchObject({ code: "forbidden" });
  await gm.do(publishBook, {});
  expect(await publicEdition(db, (await token())!)).not.toBeNull();
  for (const dead of [first, "", "\0"]) expect(await publicEdition(db, dead)).toBeNull();
});

test("a suspended GM's book is down, and a suspended writer's words are out of it", async () => {
  const { gm, ana, bo, edition } = await publishedGame();
  await gm.do(writePost, { body: "The door gives." });
  await bo.do(writePost, { body: "Tobias runs." });
  for (const who of [gm, bo]) await who.do(consentToSharing, { consents: true });
  const shown = async () => {
    const book = JSON.stringify(await everyFormat(services, await edition()));
    return ["The door gives.", "Tobias runs."].filter((words) => book.includes(words));
  };

  must(await suspendAccount(services, bo.email));
  expect(await shown()).toEqual(["The door gives."]);
  must(await restoreAccount(services, bo.email));
  must(await suspendAccount(services, gm.email));
  expect(await edition()).toBeNull();
  must(await restoreAccount(services, gm.email));
  expect(await shown()).toEqual(["The door gives.", "Tobias runs."]);

  must(await suspendAccount(services, gm.email));
  await ana.do(takeOver, {});
  expect(await shown()).toEqual(["Tobias runs."]);
});
