import { expect, test } from "vitest";
import { whisperFields } from "@/components/composer/aiming";
import { publicReader, readerFor } from "@/lib/game/audience";
import { makeMove } from "@/lib/play/make-move";
import { addInvitation } from "@/lib/seats/invitations";
import { joinGame } from "@/lib/seats/join-game";
import { removeMember } from "@/lib/seats/manage";
import { selectEntries } from "@/lib/timeline/entries";
import { react } from "@/lib/timeline/react";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { readSource } from "@/lib/timeline/source";
import { writePost } from "@/lib/timeline/write-post";
import { writeReply } from "@/lib/timeline/write-reply";
import { writeTalk } from "@/lib/timeline/write-talk";
import { testDatabase } from "../support/database";
import { gameInPlay, person, type Person } from "../support/game";
import { addUser, must, testServices } from "../support/services";
import { mailAbout, postAt } from "./support";

const db = await testDatabase();
const services = testServices(db);
const SECRET = "The key is under the third stair.";

test("only its listeners and the GM read one, and nobody else notices it", async () => {
  const game = await gameInPlay(services);
  const { gm, ana, bo, cy, gameId } = game;
  const sam = await game.join("Sam", "spectator");
  const [waits, before] = [await game.waitsFor(), await cy.seatView()];
  const body = `${SECRET} Don't tell @Wren, @Bo.`;
  const { entryId } = await ana.do(writePost, { body, whisperTo: [bo.seatId] });

  for (const who of [ana, bo, gm]) expect(await who.reads()).toContain(body);
  for (const who of [cy, sam]) {
    expect(await postAt(db, who, entryId)).toBeUndefined();
    expect(await readSource(db, await who.reader(), entryId)).toBeNull();
  }
  expect((await postAt(db, gm, entryId))?.whisperedTo).toEqual([(await bo.reader()).memberId]);
  expect(await game.waitsFor()).toEqual(waits);
  expect((await cy.seatView()).pulse).toBe(before.pulse);
  expect(await mailAbout(db, gameId, entryId)).toEqual(["Bo: whisper"]);

  const member = { id: crypto.randomUUID() };
  const successor = readerFor({ id: bo.seatId, gameId, role: "player", member });
  expect(await readSource(db, successor, entryId)).toBeNull();

  for (const whisperTo of [[], [ana.seatId], [sam.seatId], [crypto.randomUUID()]]) {
    expect(await ana.try(writePost, { body, whisperTo })).toMatchObject({ ok: false });
  }
  for (const refused of [
    await cy.try(writeReply, { entryId, body: "I heard." }),
    await cy.try(react, { entryId, kind: "love", isOn: true }),
    await cy.try(retractPost, { entryId }),
  ]) {
    expect(refused).toMatchObject({ code: "not-found" });
  }
});

test("quote a whisper: the secret does not reach the public timeline", async () => {
  const game = await gameInPlay(services);
  const { gm, ana, bo, cy, gameId } = game;
  const { entryId } = await ana.do(writePost, { body: SECRET, whisperTo: [bo.seatId] });
  const waits = await game.waitsFor();
  const body = `[quote=Mara]${SECRET}[/quote]\nI'll fetch it.`;
  const reply = await bo.do(writeReply, { entryId, body });
  await gm.do(writeReply, { entryId: reply.entryId, body: `> ${SECRET}\n\nIt is rusty.` });
  expect((await postAt(db, ana, reply.entryId))?.text).toContain(SECRET);
  expect(await mailAbout(db, gameId, reply.entryId)).toEqual(["Ana: whisper"]);
  expect(await game.waitsFor()).toEqual(waits);

  const open = await bo.do(writePost, { body: "Tobias whistles." });
  for (const refused of [
    await bo.try(writePost, { body }),
    await bo.try(writePost, { body, whisperTo: [cy.seatId] }),
    await bo.try(writeTalk, { channel: "talk", body: `> ${SECRET}` }),
    await bo.try(writeReply, { entryId: open.entryId, body }),
    await bo.try(editPost, { entryId: open.entryId, body }),
    await bo.try(makeMove, { move: await bo.offered("propose-challenge"), body }),
    await bo.try(makeMove, { move: await bo.offered("edit-character", { history: body }) }),
  ]) {
    expect(refused).toMatchObject({ ok: false, message: expect.stringMatching(/a whisper/) });
  }
  for (const reader of [await cy.reader(), publicReader(gameId)]) {
    expect(JSON.stringify(await selectEntries(db, reader).execute())).not.toMatch(/stair|rusty/);
  }

  // Her own secret is hers to tell, and from then on anyone may quote it.
  await ana.do(writePost, { body: SECRET });
  expect(await bo.try(writePost, { body })).toMatchObject({ ok: true });
});

test("a reply or a quote never takes the huddle to the GM", async () => {
  const { gm, ana, bo, gameId } = await gameInPlay(services);
  const { entryId } = await ana.do(writeTalk, { channel: "huddle", body: SECRET });
  const body = `> ${SECRET}\n\nDon't tell @Gil.`;
  const reply = await bo.do(writeReply, { entryId, body });
  expect(await mailAbout(db, gameId, reply.entryId)).toEqual(["Ana: mention"]);
  expect(await bo.try(writePost, { body, whisperTo: [ana.seatId] })).toMatchObject({ ok: false });
  expect(await gm.try(hidePost, { entryId, isHidden: true })).toMatchObject({
    code: "not-found",
  });
  expect(await ana.reads("huddle")).toHaveLength(2);
  expect(JSON.stringify(await selectEntries(db, await gm.reader()).execute())).not.toMatch("stair");
});

test("a whisper from a page that is out of date doesn't reach a seat's new occupant", async () => {
  const { gm, ana, bo, cy, table } = await gameInPlay(services);
  const listenerOf = async (who: Person) => `${who.seatId}/${(await who.reader()).memberId}`;
  const [toBo, toCy] = [await listenerOf(bo), await listenerOf(cy)];
  await gm.do(removeMember, { seatId: bo.seatId });
  const { token } = await addInvitation(
    db,
    { gameId: gm.gameId, role: "player", email: null, seatId: bo.seatId },
    services.now(),
  );
  const { id: userId, email } = await addUser(db, "Dee");
  const joined = must(await joinGame(services, userId, { token, name: "Dee" }));
  const dee = person(services, { ...joined, userId }, email);
  expect((await table()).seats.find(({ id }) => id === bo.seatId)?.member.name).toBe("Dee");

  expect(await ana.try(writePost, { body: SECRET, ...whisperFields([toBo, toCy]) })).toMatchObject({
    message: expect.stringContaining("has left"),
  });
  // Without `whisperTo` it must not become a post for everyone.
  const { occupants } = whisperFields([toCy]);
  expect(await ana.try(writePost, { body: SECRET, occupants })).toMatchObject({ code: "invalid" });
  await ana.do(writePost, { body: SECRET, ...whisperFields([toCy]) });
  expect(await cy.reads()).toContain(SECRET);
  expect(await dee.reads()).not.toContain(SECRET);
});
