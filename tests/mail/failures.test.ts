import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { readMailTrouble } from "@/lib/mail/outbox/trouble";
import { drainOutbox } from "@/lib/mail/sending/drain";
import { smtpTransport, type Mail } from "@/lib/mail/sending/smtp";
import { DONE } from "@/lib/platform/result";
import type { Intent } from "@/lib/transaction/outbox-row";
import { transactUnseated } from "@/lib/transaction/transact";
import { gameInPlay } from "../support/game";
import { HOUR } from "../support/services";
import { MINUTE, postOffice } from "./post-office";

const open = postOffice();
const DAY = 24 * HOUR;

/** The real transport, with a note of all that it was asked to send. */
function watched(url: string) {
  const real = smtpTransport(url);
  onTestFinished(() => real.close());
  const tried: Mail[] = [];
  const send = (mail: Mail) => (tried.push(mail), real.send(mail));
  return { tried, options: { transports: { mail: { send } } } };
}

test("with nothing due, a drain is one query", async () => {
  const { db, services, drain } = await open();
  await drain();
  let queries = 0;
  const counted = db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: async ({ result }) => (queries++, result),
  });
  await drainOutbox({ ...services, db: counted });
  expect(queries).toBe(1);
});

test("a batch that is put off is retried, ever more slowly, under the same Message-ID", async () => {
  const { ana, smtp, services, mention, drain } = await open();
  await mention(ana, "Mara, look up.");
  const { tried, options } = watched(smtp.url);
  const tries = () => tried.filter(({ to }) => to === ana.email);
  smtp.refuse(450, { to: ana.email });
  expect(await drain(options)).toHaveLength(2);

  const counts = [];
  for (let step = 0; step < 7; step++) {
    services.advance(MINUTE / 2);
    await drain(options);
    counts.push(tries().length);
  }
  expect(counts).toEqual([2, 2, 3, 3, 3, 3, 4]);
  smtp.accept();
  services.advance(HOUR);
  const [mail, ...more] = await drain(options);
  expect(more).toEqual([]);
  expect(mail!.text).toContain("You were mentioned");
  expect(new Set(tries().map(({ messageId }) => messageId))).toEqual(new Set([mail!.messageId]));
});

test("an address that is refused for good shows a warning, until it is changed", async () => {
  const { db, ana, bo, smtp, services, remind, drain, turnOf } = await open();
  smtp.refuse(550, { to: ana.email });
  await remind(ana);
  expect(await drain()).toHaveLength(2);
  expect(await readMailTrouble(db, ana.userId)).toEqual({
    kind: "refused",
    address: ana.email,
    problem: expect.stringContaining("550"),
  });
  expect(await readMailTrouble(db, bo.userId)).toBeNull();
  expect((await turnOf(ana)).warnedAt).toEqual(services.now());
  services.advance(DAY);
  expect(await drainOutbox(services)).toMatchObject({ failed: 0, retried: 0 });

  await db
    .updateTable("User")
    .set({ email: `new.${ana.email}` })
    .where("id", "=", ana.userId)
    .execute();
  expect(await readMailTrouble(db, ana.userId)).toBeNull();
  await remind(ana, true);
  expect((await drain())[0]!.recipients).toEqual([`new.${ana.email}`]);
});

test("a mailbox that says “not now” for five days has failed, until a mail gets through", async () => {
  const { db, ana, smtp, services, remind, drain } = await open();
  smtp.refuse(452, { to: ana.email });
  await drain();
  services.advance(5 * DAY - HOUR);
  await drain();
  expect(await readMailTrouble(db, ana.userId)).toBeNull();
  services.advance(HOUR);
  await drain();
  expect(await readMailTrouble(db, ana.userId)).toMatchObject({ kind: "refused" });
  smtp.accept();
  await remind(ana);
  await drain();
  expect(await readMailTrouble(db, ana.userId)).toBeNull();
});

test.each(["is down", "refuses our password", "refuses our sender"])(
  "when our server %s for a week, nothing is lost and nobody is blamed or warned",
  async (trouble) => {
    const { db, ana, bo, cy, smtp, services, remind, drain, turnOf } = await open();
    if (trouble === "is down") await smtp.stop();
    else if (trouble === "refuses our password") smtp.refuse(535);
    else smtp.refuse(554, { at: "message" });
    await remind(ana);
    for (let day = 0; day < 7; day++) {
      expect(await drain()).toEqual([]);
      services.advance(DAY);
    }
    const during = { trouble: await readMailTrouble(db, ana.userId), turn: await turnOf(ana) };
    if (trouble === "is down") await smtp.start();
    smtp.accept();

    expect(during).toMatchObject({ trouble: { kind: "delayed" }, turn: { warnedAt: null } });
    const recipients = (await drain()).flatMap((mail) => mail.recipients);
    expect(recipients.sort()).toEqual([ana.email, bo.email, cy.email]);
    expect(await readMailTrouble(db, ana.userId)).toBeNull();
    expect((await turnOf(ana)).warnedAt).toEqual(services.now());
  },
);

test("a wrong password is tried once in a drain, not once for each mail", async () => {
  const { smtp, services, drain } = await open();
  smtp.refuse(535);
  const { tried, options } = watched(services.settings.smtpUrl!);
  await drain(options);
  expect(tried).toHaveLength(1);
});

test("a sign-in link that could not be sent for a day is wiped unsent", async () => {
  const { db, services, owe, drain, skipOpening } = await open();
  await skipOpening();
  await owe("new@vigil.test", { kind: "sign-in", link: "https://vigil.example/s3cret" });
  services.advance(DAY);
  expect(await drain()).toEqual([]);
  expect(await db.selectFrom("outbox").select("intent").execute()).toEqual([
    { intent: { kind: "sign-in" } },
  ]);
});

test("a game or a row that can't be read stops nothing else, and is kept", async () => {
  const { db, ana, services, owe, table, mailFor } = await open();
  await owe(ana, { kind: "from-a-newer-vigil" } as unknown as Intent);
  const broken = await gameInPlay(services);
  await db
    .updateTable("games")
    .set({ stateVersion: 9999 })
    .where("id", "=", broken.gameId)
    .execute();
  expect(await drainOutbox(services)).toMatchObject({ sent: 3, failed: 0 });

  const { stateVersion } = (await table()).ruleset;
  await db.updateTable("games").set({ stateVersion }).execute();
  services.advance(MINUTE);
  expect(await mailFor(broken.ana)).toHaveLength(1);
});

test("several drains at once send each mail once", async () => {
  const { ana, smtp, services, mention } = await open();
  await mention(ana, "Mara, look up.");
  const before = smtp.received.length;
  await Promise.all([1, 2, 3, 4].map(() => drainOutbox(services)));
  const recipients = smtp.received.slice(before).flatMap((mail) => mail.recipients);
  expect(recipients).toHaveLength(3);
  expect(new Set(recipients).size).toBe(3);
});

test("the mail of a worker that died is sent when its lease ends, under the same Message-ID", async () => {
  const { ana, services, remind, drain, skipOpening } = await open();
  await skipOpening();
  await remind(ana);
  const lost = await new Promise<Mail>((resolve) => {
    const send = (mail: Mail) => new Promise<void>(() => resolve(mail));
    void drainOutbox(services, { transports: { mail: { send } } });
  });
  expect(await drain()).toEqual([]);
  services.advance(5 * MINUTE);
  expect((await drain()).map(({ messageId }) => messageId)).toEqual([lost.messageId]);
});

test("mail that may have arrived is repeated under its own Message-ID, and news doesn't join it", async () => {
  const { ana, smtp, services, mention, drain, skipOpening } = await open();
  await skipOpening();
  smtp.hangUp();
  await mention(ana, "The first knock.");
  const [first] = await drain();
  await mention(ana, "The second knock.");
  const [second] = await drain();

  // A plain refusal in between doesn't settle what became of the earlier tries.
  smtp.accept();
  smtp.refuse(451, { at: "message" });
  services.advance(HOUR);
  await drain();
  smtp.accept();
  await mention(ana, "The third knock.");
  services.advance(HOUR);
  const knocks = (await drain()).map(({ messageId, text }) => [
    text!.match(/\w+(?= knock)/g)!.join(),
    messageId,
  ]);
  expect(Object.fromEntries(knocks)).toEqual({
    first: first!.messageId,
    second: second!.messageId,
    third: expect.any(String),
  });
});

test("mail that was refused outright shares its retry with the news", async () => {
  const { ana, smtp, services, mention, drain, skipOpening } = await open();
  await skipOpening();
  smtp.refuse(451, { at: "message" });
  await mention(ana, "The first knock.");
  await drain();
  smtp.accept();
  await mention(ana, "The second knock.");
  services.advance(HOUR);
  expect(await drain()).toMatchObject([{ subject: "The Long Night: 2 posts for you" }]);
});

test("a change that rewrites a turn while its reminder is going out doesn't undo the warning", async () => {
  const { ana, gameId, services, remind, drain, skipOpening, turnOf } = await open();
  await skipOpening();
  await remind(ana);
  const dueAt = new Date("2031-01-01T00:00:00Z");
  let changed: Promise<unknown> | undefined;
  const send = () =>
    new Promise<void>((sent) => {
      changed = transactUnseated(services, gameId, async ({ db, table }) => {
        for (const turn of table.turns) turn.dueAt = dueAt;
        sent();
        // Gives the drain room to write first, which it could if it took no lock.
        await sql`select pg_sleep(0.3)`.execute(db);
        return DONE;
      });
    });
  await drain({ transports: { mail: { send } } });
  await changed;
  expect(await turnOf(ana)).toMatchObject({ dueAt, warnedAt: services.now() });
});

test("a drain with no time left stops, and the next goes on", async () => {
  const { ana, bo, remind, drain, skipOpening } = await open();
  await skipOpening();
  for (const who of [ana, bo]) await remind(who);
  expect(await drain({ budgetMs: 0 })).toHaveLength(1);
  expect(await drain()).toHaveLength(1);
});

test.each([
  ["MAIL FROM", "553 Not one of your domains", true],
  ["DATA", "554 Message rejected: Email address is not verified.", true],
  ["RCPT TO", "550 5.1.1 <sender@vigil.test> is unknown", false],
  ["MAIL FROM", "530 5.7.0 Authentication required", false],
])("after %s, %s: a warning names MAIL_FROM is %s", async (command, response, isNamed) => {
  const { ana, mention, drain } = await open();
  await mention(ana, "Mara, look up.");
  const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const refusal = { command, response, responseCode: parseInt(response) };
  const send = () => Promise.reject(Object.assign(new Error(), refusal));
  await drain({ transports: { mail: { send } } });
  expect(logged.mock.calls.join().includes("Set MAIL_FROM")).toBe(isNamed);
  logged.mockRestore();
});
