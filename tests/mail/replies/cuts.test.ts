import { describe, expect, test } from "vitest";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { findAddressee } from "@/lib/mail/preferences/addressee";
import { addInvitation } from "@/lib/seats/invitations";
import { joinGame } from "@/lib/seats/join-game";
import { withCutRestored } from "@/lib/timeline/cuts";
import { readFeed } from "@/lib/timeline/feed";
import { dismissCuts, restoreCut } from "@/lib/timeline/restore-cut";
import { editPost, hidePost, retractPost } from "@/lib/timeline/revise-post";
import { person, type Person } from "../../support/game";
import { columnsHolding } from "../../support/scan";
import { addUser, must } from "../../support/services";
import { postOffice } from "../post-office";
import { SAMPLES } from "./samples";
import { answering, quoting } from "./support";

const open = postOffice();
const SIGNATURE = "--\nAna Quillfeather\n+44 20 7946 0000";

async function replying() {
  const game = await answering(open);
  async function lastSeenBy(who: Person) {
    const query = { channel: "story", limit: 1 } as const;
    return must(await readFeed(game.db, await who.reader(), query)).entries[0]!;
  }
  return { ...game, lastSeenBy };
}

/** Ana has posted by mail, and her signature was cut. */
async function signed() {
  const game = await replying();
  const text = `Mara bars the door, @Bo.\n\n${SIGNATURE}${quoting(game.mail)}`;
  expect(await game.reply(text)).toBe("posted");
  return { ...game, entryId: (await game.lastSeenBy(game.ana)).id };
}

test("each sample makes its post", async () => {
  const { ana, reply, lastSeenBy } = await replying();
  for (const [name, type, body, posted] of SAMPLES) {
    expect(await reply(body, { "Content-Type": `${type}; charset=utf-8` }), name).toBe("posted");
    expect((await lastSeenBy(ana)).body, name).toBe(posted);
  }
});

describe("a cut", () => {
  test("is stored once, and reaches only its writer", async () => {
    const { db, gm, ana, bo, services, gameId, entryId, lastSeenBy, drain } = await signed();
    expect(await lastSeenBy(ana)).toMatchObject({
      body: "Mara bars the door, @Bo.",
      post: { cuts: [{ position: 0, text: SIGNATURE }] },
    });
    expect(await columnsHolding(db, "Quillfeather")).toEqual(["reply_cuts.text"]);
    services.advance(30 * 60_000);
    const mails = (await drain()).map(({ text }) => text).join();
    expect(mails).toContain("Mara bars the door");
    expect(mails).not.toContain("Quillfeather");
    const download = (who: Person) => downloadOwnData(services, who.userId).text();
    expect(JSON.parse(await download(ana)).cutFromReplies).toMatchObject([{ text: SIGNATURE }]);
    expect(JSON.stringify(await ana.page())).toContain("Quillfeather");

    const { id: userId, email } = await addUser(db, "Dee");
    const offer = { gameId, role: "player", email: null, seatId: ana.seatId } as const;
    const { token } = await addInvitation(db, offer, services.now());
    const seat = must(await joinGame(services, userId, { token, name: "Dee" }));
    for (const other of [gm, bo, person(services, { ...seat, userId }, email)]) {
      const seen = JSON.stringify(await other.page());
      expect(seen).toContain("Mara bars the door");
      expect(seen + (await download(other))).not.toContain("Quillfeather");
      for (const command of [restoreCut, dismissCuts as typeof restoreCut]) {
        const result = await other.try(command, { entryId, position: 0 });
        expect(result).toMatchObject({ code: "forbidden" });
      }
    }
  });

  test("is restored to the present text, in its place, once", async () => {
    const { ana, bo, entryId, lastSeenBy } = await signed();
    await ana.do(editPost, { entryId, body: "Night.\n\nMara bars the door, @Bo.\n\nShe waits." });
    for (const key of ["tap", "tap", "another-device"]) {
      must(await ana.try(restoreCut, { entryId, position: 0 }, key));
    }
    expect(await lastSeenBy(ana)).toMatchObject({
      body: `Night.\n\nMara bars the door, @Bo.\n\n${SIGNATURE}\n\nShe waits.`,
      post: { cuts: null, isEdited: true },
    });
    expect((await bo.reads()).at(-1)).toContain("Quillfeather");
  });

  test("stays if the post has no room for it, or is hidden", async () => {
    const { gm, ana, entryId, lastSeenBy } = await signed();
    const restore = () => ana.try(restoreCut, { entryId, position: 0 });
    await ana.do(editPost, { entryId, body: "x".repeat(49_990) });
    expect(await restore()).toMatchObject({ message: expect.stringContaining("50,000") });
    await gm.do(hidePost, { entryId, isHidden: true });
    expect((await lastSeenBy(ana)).post?.cuts).toBeNull();
    expect(await restore()).toMatchObject({ code: "refused" });
    await gm.do(hidePost, { entryId, isHidden: false });
    expect((await lastSeenBy(ana)).post?.cuts).toHaveLength(1);
  });

  test.each(["dismissed", "retracted", "deleted"])("is erased when %s", async (how) => {
    const { db, ana, services, entryId } = await signed();
    expect(await columnsHolding(db, "Quillfeather")).toHaveLength(1);
    if (how === "deleted") must(await deleteAccount(services, ana.userId));
    else await ana.do(how === "dismissed" ? dismissCuts : retractPost, { entryId });
    expect(await columnsHolding(db, "Quillfeather")).toEqual([]);
  });

  test.each([
    ["One.\n\nTwo.", ["One."], "One.\n\nCut\n\nTwo."],
    ["One.\n\nSigned\n\nTwo.", ["One.", "Signed"], "One.\n\nSigned\n\nCut\n\nTwo."],
    ["All new.", ["One."], "All new.\n\nCut"],
    ["One.", [""], "Cut\n\nOne."],
  ])("finds its place in %j, below %j", (body, follows, restored) => {
    expect(withCutRestored(body, { text: "Cut", follows })).toBe(restored);
  });
});

test("a draft keeps what would have been cut, and its receipt uncovers nothing", async () => {
  const { ana, mail, reply, draft, mailFor } = await replying();
  const header = "From: Vigil <reply@in.vigil.example>\nSent: Monday\nMara: wait";
  const quote = mail.text!.replace("The lamp gutters.", "$&\n\nShe trims it.");
  const text = `It reads ||the key is false||.\n\n${SIGNATURE}\n\n${header}\n\n${quote}`;
  expect(await reply(text)).toBe("drafted");
  expect(await draft()).toBe(`It reads ||the key is false||.\n\nShe trims it.\n\n${SIGNATURE}`);
  const [receipt] = await mailFor(ana);
  expect(receipt!.text).toMatch(/signature[^]*Mara: wait[^]*It reads \[Spoiler\]\./);
  expect(`${receipt!.text} ${receipt!.html}`).not.toContain("key is false");
});

test("words below the quote stay covered in the receipt that returns them", async () => {
  const { ana, mail, reply, mailFor } = await replying();
  const quote = `From: Vigil <reply@in.vigil.example>\nSent: Monday\n\n${mail.text}`;
  expect(await reply(`[cw=rats]They come.\n\n${quote}\nThey eat the dog.`)).toBe("posted");
  const [receipt] = await mailFor(ana);
  expect(receipt!.subject).toContain("but not all of it");
  expect(receipt!.text).not.toContain("dog");
});

test("a reply that was typed inside its signature is returned", async () => {
  const { ana, reply, mailFor } = await replying();
  const html = '<div id="Signature">Mara bars the door.<br>Ana</div>';
  expect(await reply(html, { "Content-Type": "text/html" })).toBe("empty");
  expect((await mailFor(ana))[0]!.text).toContain("Mara bars the door.");
});

test("words out of character go to table talk, once, and only story answers the turn", async () => {
  const { ana, bo, mail, reply, lastPost, waitsFor, mailFor } = await replying();
  expect(await reply(`(OOC: away until Monday)${quoting(mail)}`)).toBe("posted");
  expect(await lastPost()).toBe("The lamp gutters.");
  expect(await waitsFor()).toContain("Ana: take the story on");
  await mailFor(ana);

  const send = () => reply("Mara runs. [OOC: back early]", { "Message-ID": "<one@vigil.test>" });
  await Promise.all([send(), send()]);
  expect((await bo.reads()).slice(-2)).toEqual(["The lamp gutters.", "Mara runs."]);
  expect(await bo.reads("talk")).toEqual(["away until Monday", "back early"]);
  expect(await mailFor(ana)).toMatchObject([{ subject: expect.stringContaining("table talk") }]);
});

test("“unsubscribe” turns the game's mail off, and “stop” is told how", async () => {
  const { db, ana, mail, reply, lastPost, draft, mailFor, memberOf, prefer } = await replying();
  const level = async () => (await findAddressee(db, await memberOf(ana)))?.level;
  expect(await reply(`Stop${quoting(mail)}`)).toBe("drafted");
  expect([await draft(), await level()]).toEqual(["Stop", "all"]);
  expect((await mailFor(ana))[0]!.text).toMatch(/use “Unsubscribe”[^]*Unsubscribe: https:/);

  expect(await reply(`Unsubscribe\n\nSent from my iPhone${quoting(mail)}`)).toBe("unsubscribed");
  expect(await level()).toBe("none");
  expect((await mailFor(ana))[0]!.text).toMatch(/no more mail[^]*Mail settings: https:/);

  await prefer(ana, { level: "all" });
  expect(await reply("", { Subject: "unsubscribe" })).toBe("unsubscribed");
  expect([await level(), await lastPost()]).toEqual(["none", "The lamp gutters."]);
});
