import { expect, test } from "vitest";
import { readPreferences, savePreferences } from "@/lib/mail/preferences/preferences";
import { findSubscription, setSubscribed } from "@/lib/mail/preferences/subscription";
import { setPace } from "@/lib/pace/set-pace";
import { writePost } from "@/lib/timeline/write-post";
import { HOUR } from "../support/services";
import { MINUTE, postOffice } from "./post-office";

const open = postOffice();
const timeZone = "America/New_York";

test.each([
  ["all", ["your turn to take the story on", "Gil whispers to you", "News"]],
  ["turns", ["your turn to take the story on", "News"]],
  ["none", []],
] as const)("someone who picks “%s” gets %j", async (level, subjects) => {
  const { ana, prefer, whisper, owe, mailFor } = await open();
  await prefer(ana, { level });
  await whisper(ana, "Psst.");
  await owe(ana, { kind: "notice", subject: "News", text: "Something happened." });
  const mails = await mailFor(ana);
  expect(mails.map(({ subject }) => subject)).toEqual(
    subjects.map((end) => `The Long Night: ${end}`),
  );
});

test("quiet hours hold mail, and a reminder counts only once it has gone", async () => {
  const { ana, services, prefer, remind, mailFor, turnOf } = await open();
  await prefer(ana, { timeZone, quiet: { from: 22, until: 8 } });
  await remind(ana);
  expect(await mailFor(ana)).toEqual([]);
  expect((await turnOf(ana)).warnedAt).toBeNull();
  services.advance(HOUR);
  const mails = await mailFor(ana);
  expect(mails.map(({ subject }) => subject)).toEqual([
    "The Long Night: still your turn to take the story on",
  ]);
  expect((await turnOf(ana)).warnedAt).toEqual(services.now());
});

test("a daily tick that always falls in quiet hours still delivers", async () => {
  const { ana, services, prefer, mailFor } = await open();
  await prefer(ana, { quiet: { from: 11, until: 13 } });
  expect(await mailFor(ana)).toEqual([]);
  services.advance(24 * HOUR);
  expect(await mailFor(ana)).toHaveLength(1);
});

test("a reminder that its reader has declined counts as given; a turn mail never does", async () => {
  const { ana, bo, cy, services, prefer, remind, drain, turnOf } = await open();
  await prefer(ana, { level: "none" });
  await remind(ana);
  const recipients = (await drain()).flatMap((mail) => mail.recipients);
  expect(recipients.sort()).toEqual([bo.email, cy.email]);
  expect((await turnOf(ana)).warnedAt).toEqual(services.now());
  expect((await turnOf(bo)).warnedAt).toBeNull();
});

test("a nudge is not held by the gap", async () => {
  const { ana, remind, mailFor } = await open();
  await mailFor(ana);
  await remind(ana, true);
  expect((await mailFor(ana))[0]!.text).toContain("A nudge from the GM");
});

test.each([
  ["an ordinary night", "2030-03-06T02:30:00Z", "2030-03-06T13:00:00.000Z", "Wednesday 6 March"],
  [
    "the night the clocks go forward",
    "2030-03-10T02:30:00Z",
    "2030-03-10T12:00:00.000Z",
    "Sunday 10 March",
  ],
  [
    "the night they go back",
    "2030-11-03T02:30:00Z",
    "2030-11-03T13:00:00.000Z",
    "Sunday 3 November",
  ],
])(
  "a post at 02:30 UTC on %s is in New York's next digest, once",
  async (_night, postedAt, due, day) => {
    const { ana, bo, services, prefer, mailFor, skipOpening } = await open();
    await skipOpening();
    await prefer(ana, { level: "digest", timeZone });
    services.setTime(postedAt);
    expect(await mailFor(ana)).toHaveLength(1);

    await bo.do(writePost, { body: "A knock in the night." });
    const digests = [];
    for (let step = 0; step < 96; step++) {
      services.advance(30 * MINUTE);
      for (const { subject, text } of await mailFor(ana)) {
        digests.push({ at: services.now().toISOString(), subject, text });
      }
    }
    expect(digests).toEqual([
      {
        at: due,
        subject: expect.stringContaining(`digest for ${day}`),
        text: expect.stringContaining("A knock in the night."),
      },
    ]);
    expect(digests[0]!.text).not.toContain("The lamp gutters.");
  },
);

test("a digest gathers turns, whispers, notices and reminders", async () => {
  const { ana, services, prefer, whisper, owe, remind, mailFor, turnOf } = await open();
  await prefer(ana, { level: "digest" });
  await whisper(ana, "Psst.");
  await owe(ana, { kind: "notice", subject: "News", text: "Something happened." });
  await remind(ana);
  expect(await mailFor(ana)).toEqual([]);
  expect((await turnOf(ana)).warnedAt).toBeNull();

  services.setTime("2030-03-05T08:00:00Z");
  const [digest, ...more] = await mailFor(ana);
  expect(more).toEqual([]);
  expect(digest!.text).toMatch(
    /take the story on[^]*A reminder[^]*Something happened[^]*Psst[^]*lamp gutters/,
  );
  expect((await turnOf(ana)).warnedAt).toEqual(services.now());
});

test("moving the digest later on a day that has had one brings no second", async () => {
  const { ana, bo, services, prefer, mailFor } = await open();
  await prefer(ana, { level: "digest" });
  services.setTime("2030-03-05T08:00:00Z");
  expect(await mailFor(ana)).toHaveLength(1);
  await bo.do(writePost, { body: "More." });
  await prefer(ana, { level: "digest", digestHour: 20 });
  services.setTime("2030-03-05T20:00:00Z");
  expect(await mailFor(ana)).toEqual([]);
  services.setTime("2030-03-06T20:00:00Z");
  expect(await mailFor(ana)).toHaveLength(1);
});

test("giving up the digest releases what was waiting for it", async () => {
  const { ana, services, prefer, mailFor } = await open();
  await prefer(ana, { level: "digest" });
  expect(await mailFor(ana)).toEqual([]);
  services.advance(HOUR);
  await prefer(ana, { level: "turns" });
  expect(await mailFor(ana)).toHaveLength(1);
  services.advance(48 * HOUR);
  expect(await mailFor(ana)).toEqual([]);
});

test("bad settings, and someone else's seat, are refused", async () => {
  const { db, ana, bo, services, memberOf } = await open();
  const good = { level: "none", timeZone, quiet: null, digestHour: 8 };
  const answers = [
    await savePreferences(services, ana.caller, { ...good, timeZone: "Mars/Olympus" }),
    await savePreferences(services, ana.caller, { ...good, quiet: { from: 8, until: 8 } }),
    await savePreferences(services, ana.caller, { ...good, digestHour: 24 }),
    await savePreferences(services, { ...ana.caller, userId: bo.userId }, good),
  ];
  expect(answers.map((answer) => !answer.ok && answer.code)).toEqual([
    "invalid",
    "invalid",
    "invalid",
    "not-found",
  ]);
  expect(await readPreferences(db, await memberOf(ana))).toEqual({
    ...good,
    level: "all",
    timeZone: "UTC",
  });
});

test("looking at an unsubscribe link changes nothing, and using it stops that member's mail", async () => {
  const { db, ana, bo, services, mailFor, remind, drain } = await open();
  const [mail] = await mailFor(ana);
  const headers = mail!.headerLines.map(({ line }) => line).join("\n");
  expect(headers).toContain("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
  const token =
    /^List-Unsubscribe: <https:\/\/vigil\.example\/api\/mail\/unsubscribe\/(.*)>$/m.exec(
      headers,
    )![1]!;
  expect(mail!.text).toContain(`https://vigil.example/unsubscribe/${token}`);
  const reminded = async () => {
    for (const who of [ana, bo]) await remind(who);
    return (await drain()).flatMap(({ recipients }) => recipients).sort();
  };

  expect(await findSubscription(db, token)).toMatchObject({
    title: "The Long Night",
    isSubscribed: true,
  });
  expect(await reminded()).toEqual([ana.email, bo.email]);
  expect(await setSubscribed(services, token, false)).toBe(true);
  expect(await reminded()).toEqual([bo.email]);
  expect(await setSubscribed(services, "\0", false)).toBe(false);
});

test("mail that is turned back on is what it was, however it was turned off", async () => {
  const { db, ana, services, prefer, memberOf } = await open();
  await prefer(ana, { level: "digest" });
  const { memberId, unsubscribeToken } = await db
    .selectFrom("memberMail")
    .selectAll()
    .where("memberId", "=", await memberOf(ana))
    .executeTakeFirstOrThrow();
  const levelAfter = async (...presses: boolean[]) => {
    for (const isOn of presses) await setSubscribed(services, unsubscribeToken, isOn);
    return (await readPreferences(db, memberId))!.level;
  };
  expect(await levelAfter(false, false, true, true)).toBe("digest");
  await prefer(ana, { level: "turns" });
  await prefer(ana, { level: "none" });
  expect(await levelAfter(true)).toBe("turns");
});

test("a digest waits for quiet hours to end, and warns of a pace that outruns it", async () => {
  const { gm, ana, services, prefer, mailFor } = await open();
  await prefer(ana, { level: "digest", quiet: { from: 22, until: 10 } });
  await gm.do(setPace, { turnHours: 12 });
  services.setTime("2030-03-05T08:00:00Z");
  expect(await mailFor(ana)).toEqual([]);
  services.setTime("2030-03-05T10:00:00Z");
  expect((await mailFor(ana))[0]!.text).toContain("12 hours, so it can run out before your digest");
});
