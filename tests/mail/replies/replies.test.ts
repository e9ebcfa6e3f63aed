import { expect, test } from "vitest";
import { readClaimQueue } from "@/lib/awards/queue";
import { writePost } from "@/lib/timeline/write-post";
import { MINUTE, postOffice } from "../post-office";
import { addressOf, answering, quoting } from "./support";

const open = postOffice();

test("a reply is posted as the character, answers the spotlight, and needs no receipt", async () => {
  const { db, ana, mail, reply, lastPost, waitsFor, mailFor } = await answering(open);
  expect(addressOf(mail)).toMatch(/^reply\+[0-9a-f]{24}@in\.vigil\.example$/);
  expect(mail.text).toContain("Reply to this mail to post as Mara.");
  expect(await reply(`Mara bars the *door*.${quoting(mail)}`)).toBe("posted");
  expect(await lastPost()).toBe("Mara bars the door.");
  const posts = db.selectFrom("posts").select(["body", "characterId"]);
  expect(await posts.where("body", "like", "Mara bars%").execute()).toEqual([
    { body: "Mara bars the *door*.", characterId: (await ana.seatView()).me.character },
  ]);
  expect(await waitsFor()).not.toContain("Ana: take the story on");
  expect(await mailFor(ana)).toEqual([]);
});

test("the next recap goes on from the mail that was answered", async () => {
  const { gm, ana, services, reply, mailFor } = await answering(open);
  await reply("Mara bars the door.");
  services.advance(10 * MINUTE);
  await gm.do(writePost, { body: "It holds.", spotlight: [ana.seatId] });
  const [next] = await mailFor(ana);
  expect(next!.text).toContain("It holds.");
  expect(next!.text).not.toContain("The lamp gutters.");
});

test("“OOC:” goes to table talk, and a receipt says that the turn remains", async () => {
  const { ana, bo, reply, mailFor, prefer } = await answering(open);
  await prefer(ana, { level: "none", quiet: { from: 11, until: 13 } });
  expect(await reply("ooc: Back on Friday.")).toBe("posted");
  expect(await bo.reads("talk")).toEqual(["Back on Friday."]);
  const [receipt] = await mailFor(ana);
  expect(receipt!.subject).toBe("The Long Night: your reply is posted, and a decision remains");
  expect(receipt!.text).toContain("It is still your turn to take the story on.");
});

test("a reply to a Challenge's mail stands in its thread, and the decision remains", async () => {
  const { db, gm, ana, services, reply, table, mailFor } = await answering(open);
  services.advance(10 * MINUTE);
  await gm.move("call-challenge", { character: (await ana.seatView()).me.character });
  const [mail] = await mailFor(ana);
  expect(await reply("Mara takes a breath.", { To: addressOf(mail!) })).toBe("posted");
  const { threadId } = (await table()).turns.find((turn) => turn.source === "rules")!;
  const entry = db.selectFrom("entries").select("threadId").orderBy("seq", "desc");
  expect(await entry.executeTakeFirstOrThrow()).toEqual({ threadId });
  expect(threadId).not.toBeNull();
  expect((await mailFor(ana))[0]!.subject).toContain("a decision remains");
});

test("a reply to an invitation to remember answers it, and reaches the GM", async () => {
  const { db, gm, ana, services, reply, waitsFor, mailFor } = await answering(open);
  services.advance(10 * MINUTE);
  await gm.move("add-npc", { name: "Ilse" });
  await gm.move("record-death");
  const [mail] = await mailFor(ana);
  expect(mail!.subject).toContain("remember Ilse");
  expect(await reply("She never said thanks.", { To: addressOf(mail!) })).toBe("posted");
  expect(await waitsFor()).not.toContain("Ana: remember Ilse");
  expect(await readClaimQueue(db, await gm.reader())).toMatchObject([
    { seatId: ana.seatId, quote: null, text: "She never said thanks." },
  ]);
});

test("the writer is told that an attachment was left out", async () => {
  const { ana, reply, lastPost, mailFor } = await answering(open);
  const parts = [
    "Content-Type: text/plain\r\n\r\nThe map.",
    `Content-Type: image/png\r\n\r\n${"x".repeat(30_000)}`,
  ];
  const body = `${parts.map((part) => `--b\r\n${part}\r\n`).join("")}--b--`;
  await reply(body, { "Content-Type": "multipart/mixed; boundary=b" });
  expect(await lastPost()).toBe("The map.");
  expect((await mailFor(ana))[0]!.text).toContain("Its attachments were left out.");
});
