import { expect, test } from "vitest";
import { gmOf } from "@/lib/game/loaded-game";
import { readReach } from "@/lib/mail/outbox/reach";
import { readMailTrouble } from "@/lib/mail/outbox/trouble";
import { receiveBounce } from "@/lib/mail/replies/bounce";
import { nudge } from "@/lib/pace/turn-controls";
import { openInvitations } from "@/lib/seats/invitations";
import { inviteByMail } from "@/lib/seats/invite";
import type { Person } from "../support/game";
import { HOUR } from "../support/services";
import type { ReceivedMail } from "../support/smtp";
import { postOffice } from "./post-office";

const open = postOffice();

async function watching() {
  const game = await open({ INBOUND_MAIL_SECRET: "secret" });
  const { db, gm, services, table, turnOf } = game;
  await game.skipOpening();
  const reach = async () => readReach(db, gmOf(await table()), services.now());
  async function webhook(event: unknown, password = "secret") {
    const headers = { authorization: `Basic ${btoa(`postmark:${password}`)}` };
    const init = { method: "POST", headers, body: JSON.stringify(event) };
    const result = await receiveBounce(services, new Request("https://vigil.example", init));
    return result.ok ? result.value : result.code;
  }
  return {
    ...game,
    reach,
    webhook,
    seatOf: async (who: Person) => (await reach()).seats[who.seatId]!,
    nudge: async (who: Person) => gm.do(nudge, { turnId: (await turnOf(who)).id }),
    async mailings() {
      const { invitations } = await reach();
      const open = await openInvitations(db, gmOf(await table()));
      return Object.fromEntries(
        open.flatMap(({ id, email }) => (email ? [[email, invitations[id]]] : [])),
      );
    },
    bounce: (mail: ReceivedMail, Type: string, more = {}) =>
      webhook({
        RecordType: "Bounce",
        Type,
        Email: mail.recipients[0]!.toUpperCase(),
        Details: "550 Not here",
        Inactive: false,
        Metadata: { row: mail.headers.get("x-pm-metadata-row") },
        ...more,
      }),
  };
}

test("an invitation counts as mailed only once it has been, and the GM's page is told", async () => {
  const { gm, ana, smtp, drain, mailings, bounce } = await watching();
  await gm.do(inviteByMail, { addresses: "typo@vigil.test dee@vigil.test" });
  expect(await mailings()).toEqual({ "typo@vigil.test": "sending", "dee@vigil.test": "sending" });
  const pulses = () => Promise.all([gm, ana].map(async (who) => (await who.seatView()).pulse));
  const before = await pulses();
  smtp.refuse(550, { to: "typo@vigil.test" });
  const [toDee] = await drain();
  expect(await mailings()).toEqual({ "typo@vigil.test": "failed", "dee@vigil.test": "sent" });
  expect((await pulses()).map((pulse, at) => pulse > before[at]!)).toEqual([true, false]);

  await bounce(toDee!, "HardBounce");
  smtp.refuse(535);
  await gm.do(inviteByMail, { addresses: "eli@vigil.test" });
  await drain();
  expect(await mailings()).toMatchObject({
    "dee@vigil.test": "failed",
    "eli@vigil.test": "waiting",
  });
});

test("the GM alone sees whom mail doesn't reach, and what became of a nudge", async () => {
  const { gm, ana, bo, cy, smtp, services, drain, prefer, nudge, seatOf } = await watching();
  await prefer(bo, { level: "none" });
  await prefer(cy, { level: "digest" });
  for (const who of [ana, bo, cy]) await nudge(who);
  const seen = async () => Promise.all([ana, bo, cy].map(seatOf));
  expect(await seen()).toMatchObject([
    { obstacle: null, nudge: "sending", wait: { hours: 0 } },
    { obstacle: "off", nudge: "failed" },
    { obstacle: null, nudge: "waiting", wait: { hours: 24, by: "digest" } },
  ]);
  smtp.refuse(550, { to: ana.email, says: `No mailbox ${ana.email}` });
  services.advance(24 * HOUR);
  await drain();
  expect(await seen()).toMatchObject([
    { obstacle: "refused", nudge: "failed" },
    { nudge: "failed" },
    { nudge: "sent" },
  ]);
  const { reach } = await gm.page();
  expect(reach.seats[ana.seatId]!.obstacle).toBe("refused");
  expect(JSON.stringify(reach)).not.toContain("@");
  expect((await bo.page()).reach).toEqual({ seats: {}, invitations: {} });
});

test("when Microsoft 365 refuses our own mailbox, nobody is blamed or warned", async () => {
  const { db, ana, smtp, services, remind, drain, turnOf, seatOf } = await watching();
  const says = "5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceededException";
  smtp.refuse(554, { at: "message", says });
  await remind(ana);
  for (let tries = 0; tries < 6; tries++) {
    await drain();
    services.advance(HOUR);
  }
  expect(await readMailTrouble(db, ana.userId)).toEqual({ kind: "delayed" });
  expect([(await turnOf(ana)).warnedAt, (await seatOf(ana)).obstacle]).toEqual([null, "delayed"]);
  smtp.accept();
  const [mail] = await drain();
  expect(mail!.headers.get("x-pm-keepid")).toBe("true");
});

test("a bounce warns its recipient, for as long as Postmark suppresses the address", async () => {
  const { db, ana, remind, mailFor, bounce, webhook, turnOf } = await watching();
  const reminder = async () => remind(ana).then(async () => (await mailFor(ana))[0]!);
  const trouble = () => readMailTrouble(db, ana.userId);
  expect(await bounce(await reminder(), "SoftBounce")).toBe("refused");
  expect(await trouble()).toEqual({ kind: "refused", address: ana.email, problem: "550 Not here" });
  const second = await reminder();
  expect(await trouble()).toBeNull();

  await bounce(second, "HardBounce", { Inactive: true });
  await reminder();
  expect(await trouble()).toMatchObject({ kind: "refused" });
  expect((await turnOf(ana)).warnedAt).not.toBeNull();
  const lifted = { RecordType: "SubscriptionChange", Recipient: ana.email, SuppressSending: false };
  expect(await webhook(lifted)).toBe("cleared");
  expect(await trouble()).toBeNull();
});

test("a bounce that is our fault blames nobody, and undoes the warning", async () => {
  const { db, ana, remind, mailFor, bounce, webhook, turnOf } = await watching();
  await remind(ana);
  const [mail] = await mailFor(ana);
  expect(await bounce(mail!, "Transient")).toBe("ignored");
  expect(await webhook({ RecordType: "Open" })).toBe("ignored");
  expect(await webhook({ RecordType: "Bounce", Type: "HardBounce" })).toBe("invalid");
  expect(await webhook([])).toBe("invalid");
  expect(await webhook({ RecordType: "Open" }, "wrong")).toBe("signed-out");
  expect((await turnOf(ana)).warnedAt).not.toBeNull();
  expect(await bounce(mail!, "DMARCPolicy")).toBe("ours");
  expect([(await turnOf(ana)).warnedAt, await readMailTrouble(db, ana.userId)]).toEqual([
    null,
    null,
  ]);
});
