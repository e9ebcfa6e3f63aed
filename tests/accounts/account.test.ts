import { sql } from "kysely";
import { expect, test } from "vitest";
import {
  askToChangeAddress,
  cancelAddressChange,
  confirmAddress,
} from "@/lib/accounts/change-address";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { readAccount, saveProfile } from "@/lib/accounts/profile";
import { recordFailure } from "@/lib/mail/outbox/failures";
import { readMailTrouble } from "@/lib/mail/outbox/trouble";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { saveDraft } from "@/lib/timeline/drafts";
import { writePost } from "@/lib/timeline/write-post";
import { testDatabase } from "../support/database";
import { gameInPlay } from "../support/game";
import { addUser, HOUR, must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const accountOf = (userId: string) => readAccount(db, userId, services.now());

async function mailTo(address: string) {
  await drainOutbox(services);
  const mail = db.selectFrom("shownMail").select(["subject", "text"]).orderBy("seq");
  return mail.where("recipient", "=", address).execute();
}

/** Asks to move an account, and returns the token in the mail that follows, if it has one. */
async function ask(userId: string, address: string) {
  must(await askToChangeAddress(services, userId, address));
  const mail = await mailTo(address.toLowerCase());
  return /token=([\w-]+)/.exec(mail.at(-1)?.text ?? "")?.[1] ?? "";
}

test("a name and a time zone are saved, and a made-up zone is refused", async () => {
  const { id } = await addUser(db, "Ana");
  must(await saveProfile(services, id, { name: " Ana  B ", timeZone: "Asia/Kolkata" }));
  expect(await saveProfile(services, id, { name: "X", timeZone: "Mars/Olympus" })).toMatchObject({
    message: expect.stringContaining("The time zone is not one that Vigil knows"),
  });
  expect(await accountOf(id)).toMatchObject({ name: "Ana B", timeZone: "Asia/Kolkata" });
});

test("an address changes once its link is confirmed; the old one is told, and the warning goes", async () => {
  const { id, email } = await addUser(db, "Ana");
  await recordFailure(db, email, "550 No such user", services.now());
  const token = await ask(id, "Ana@New.test");
  expect(await accountOf(id)).toMatchObject({ email, newAddress: "ana@new.test" });
  expect(await readMailTrouble(db, id)).toMatchObject({ kind: "refused" });

  must(await confirmAddress(services, id, token));
  expect(await accountOf(id)).toMatchObject({ email: "ana@new.test", newAddress: null });
  expect(await readMailTrouble(db, id)).toBeNull();
  expect(await mailTo(email)).toMatchObject([{ text: expect.stringContaining("ana@new.test") }]);
  expect(await confirmAddress(services, id, token)).toMatchObject({ code: "refused" });
});

test("a link works only for the account that asked, for a day, until replaced or cancelled", async () => {
  const [ana, stranger] = [await addUser(db, "Ana"), await addUser(db, "Eve")];
  const refused = { code: "refused" };
  const first = await ask(ana.id, "typo@new.test");
  expect(await confirmAddress(services, stranger.id, first)).toMatchObject(refused);
  const second = await ask(ana.id, "right@new.test");
  expect(await confirmAddress(services, ana.id, first)).toMatchObject(refused);
  services.advance(24 * HOUR);
  expect(await confirmAddress(services, ana.id, second)).toMatchObject(refused);
  const third = await ask(ana.id, "right@new.test");
  await cancelAddressChange(services, ana.id);
  expect(await confirmAddress(services, ana.id, third)).toMatchObject(refused);
  expect([first, second, third]).not.toContain("");
  expect(await accountOf(ana.id)).toMatchObject({ email: ana.email });
});

test("asking for someone else's address looks the same, and only its mailbox learns more", async () => {
  const [ana, bo] = [await addUser(db, "Ana"), await addUser(db, "Bo")];
  expect(await ask(ana.id, bo.email)).toBe("");
  expect(await accountOf(ana.id)).toMatchObject({ newAddress: bo.email });
  expect(await mailTo(bo.email)).toMatchObject([
    { subject: expect.stringContaining("already has") },
  ]);

  const token = await ask(ana.id, "raced@new.test");
  await db.updateTable("User").set({ email: "raced@new.test" }).where("id", "=", bo.id).execute();
  expect(await confirmAddress(services, ana.id, token)).toMatchObject({ code: "conflict" });
});

test("links are limited for the asker and for the mailbox", async () => {
  const [ana, bo] = [await addUser(db, "Ana"), await addUser(db, "Bo")];
  const limited = { code: "rate-limited", message: expect.stringContaining("at most 5") };
  for (let sent = 0; sent < 5; sent++)
    must(await askToChangeAddress(services, ana.id, "busy@new.test"));
  expect(await askToChangeAddress(services, ana.id, "other@new.test")).toMatchObject(limited);
  expect(await askToChangeAddress(services, bo.id, "busy@new.test")).toMatchObject(limited);
  expect(await askToChangeAddress(services, bo.id, "nonsense")).toMatchObject({ code: "invalid" });
  services.advance(HOUR);
  must(await askToChangeAddress(services, ana.id, "busy@new.test"));
});

test("the download holds all of a person's own words and pictures, and nobody else's", async () => {
  const { ana, bo, gameId } = await gameInPlay(services);
  await ana.do(writePost, { body: "Mine, *aloud*." });
  await ana.do(writePost, { body: "Mine, whispered.", whisperTo: [bo.seatId] });
  await bo.do(writePost, { body: "His, whispered.", whisperTo: [ana.seatId] });
  must(await saveDraft(db, ana.caller, { key: "story", body: "Mine, unsent." }, services.now()));
  must(await saveDraft(db, bo.caller, { key: "story", body: "His, unsent." }, services.now()));
  must(await saveDraft(db, ana.caller, { key: "notes", body: "Mine, noted." }, services.now()));
  // More than one batch.
  const pictures = [ana, ana, ana, ana, ana, bo].map(({ userId }, at) => ({
    ...{ id: crypto.randomUUID(), gameId, userId, mediaType: "image/webp", width: 1, height: 1 },
    bytes: Buffer.from(`picture ${at}`),
  }));
  await db.insertInto("pictures").values(pictures).execute();

  const text = await downloadOwnData(services, ana.userId).text();
  const data = JSON.parse(text);
  expect(data).toMatchObject({
    account: { email: ana.email },
    memberships: [{ title: "The Long Night", role: "player", name: "Ana", mail: "all" }],
    characters: [{ name: "Mara" }],
    notes: [{ body: "Mine, noted." }],
    drafts: [{ body: "Mine, unsent." }],
  });
  expect(data.posts).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: "story", character: "Mara", body: "Mine, *aloud*." }),
      expect.objectContaining({ kind: "private", body: "Mine, whispered." }),
    ]),
  );
  expect(data.pictures.map(({ base64 }: { base64: string }) => atob(base64)).sort()).toEqual(
    [0, 1, 2, 3, 4].map((at) => `picture ${at}`),
  );
  for (const theirs of ["His,", bo.email, "The lamp gutters"]) expect(text).not.toContain(theirs);
});

test("deleting an account leaves no address, name, note or draft in any table", async () => {
  const { join, gm } = await gameInPlay(services);
  const zed = await join("Zedekiah");
  await zed.do(writePost, { body: "These words stay." });
  for (const key of [`${zed.seatId}:story`, "notes"]) {
    must(
      await saveDraft(
        db,
        zed.caller,
        { key: `${zed.seatId}:${key}`, body: "Zedekiah's own." },
        services.now(),
      ),
    );
  }
  must(await askToChangeAddress(services, zed.userId, "zedekiah@new.test"));
  await db.deleteFrom("outbox").where("address", "is", null).execute();

  async function tablesNamingHim() {
    const { rows } = await sql<{ name: string }>`
      select tablename as name from pg_tables where schemaname = 'public'`.execute(db);
    const naming = [];
    for (const { name } of rows) {
      const found = sql`select from ${sql.table(name)} each where each::text ilike '%zedekiah%'`;
      if ((await found.execute(db)).rows.length > 0) naming.push(name);
    }
    return naming;
  }
  expect(await tablesNamingHim()).toEqual(expect.arrayContaining(["user", "drafts", "outbox"]));
  must(await deleteAccount(services, zed.userId));
  expect(await tablesNamingHim()).toEqual([]);
  expect(await gm.reads()).toContain("These words stay.");
});
