import { describe, expect, test } from "vitest";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { downloadOwnData } from "@/lib/accounts/own-data";
import { leaseNextLane } from "@/lib/mail/outbox/queue";
import { sendTestPush, subscribe, unsubscribe } from "@/lib/mail/push/devices";
import { savePushFirst } from "@/lib/mail/push/push-first";
import { DAY, HOUR } from "@/lib/platform/time";
import { removeMember } from "@/lib/seats/manage";
import { markRead } from "@/lib/timeline/mark-read";
import { writePost } from "@/lib/timeline/write-post";
import { addDevice } from "../../support/push";
import { must } from "../../support/services";
import { MINUTE } from "../post-office";
import { pushOffice } from "./support";

const open = pushOffice();
const TURN = "Your turn to take the story on";
const TURN_MAIL = "your turn to take the story on";

describe("what is pushed", () => {
  test("a turn reaches each of its player's devices once, beside its mail", async () => {
    const { services, push, gameId, ana, bo, oweTurn, drain } = await open();
    await addDevice(services, push, ana, "Ana's laptop");
    await addDevice(services, push, bo, "Bo's phone");
    await oweTurn();
    const before = push.received.length;
    await Promise.all([drain(), drain()]);
    const pushes = push.received.slice(before);
    expect(pushes.map(({ to }) => to).sort()).toEqual(["Ana's laptop", "Ana's phone"]);
    expect(pushes[0]!.notice).toEqual({
      title: "The Long Night",
      body: TURN,
      path: `/games/${gameId}#turn`,
      tag: `turn:${gameId}`,
      waiting: [gameId],
    });
    expect((await drain()).pushes).toEqual([]);
  });

  test("a reminder replaces the turn's notice, and a whisper replaces neither", async () => {
    const { ana, oweTurn, remind, whisper, drain } = await open();
    const names = [];
    for (const owe of [oweTurn, () => remind(ana), () => whisper(ana, "Psst.")]) {
      await owe();
      const [{ notice, headers }] = (await drain()).pushes;
      names.push({ body: notice.body, tag: notice.tag, topic: headers.topic });
    }
    expect(names[1]).toEqual({ ...names[0], body: "Still your turn to take the story on" });
    expect(names[2]!.tag).not.toBe(names[0]!.tag);
    expect(names[2]!.topic).not.toBe(names[0]!.topic);
  });

  test("a notice has no post's words, no whisperer and no private task", async () => {
    const { db, gameId, ana, bo, mention, oweTurn, drain } = await open();
    const entryId = await mention(ana, "Look, ||the key||.");
    await bo.do(writePost, { body: "I took it.", whisperTo: [ana.seatId] });
    await db
      .updateTable("turns")
      .set({ audience: ["gm", `seat:${ana.seatId}`] })
      .where("seatId", "=", ana.seatId)
      .execute();
    await oweTurn();
    const { pushes, bodies } = await drain();
    expect(bodies.sort()).toEqual(["A whisper for you", "Gil writes to you", "Your turn"]);
    expect(pushes.map(({ notice }) => notice.path)).toContain(
      `/games/${gameId}?from=${entryId}#entry-${entryId}`,
    );
  });

  test("whispers that are due together share a notice, and any title fits", async () => {
    const { ana, db, gameId, whisper, drain } = await open();
    const title = "👩‍👩‍👧‍👦".repeat(200);
    await db.updateTable("games").set({ title }).where("id", "=", gameId).execute();
    for (const body of ["One.", "Two."]) await whisper(ana, body);
    expect((await drain()).bodies).toEqual(["2 whispers for you"]);
  });

  test("nothing is pushed for a turn that is answered, or a practice table", async () => {
    const { ana, db, gameId, oweTurn, whisper, drain } = await open();
    await oweTurn();
    await ana.do(writePost, { body: "I go down." });
    expect((await drain()).pushes).toEqual([]);
    await db.updateTable("games").set({ kind: "practice" }).where("id", "=", gameId).execute();
    await whisper(ana, "Psst.");
    expect((await drain()).pushes).toEqual([]);
  });

  test("each game's mail level is obeyed", async () => {
    const { ana, prefer, oweTurn, whisper, drain } = await open();
    const expected = { none: [], turns: [TURN], digest: ["A whisper for you", TURN] };
    for (const level of ["none", "turns", "digest"] as const) {
      await prefer(ana, { level });
      await oweTurn();
      await whisper(ana, "Psst.");
      expect((await drain()).bodies.sort(), level).toEqual(expected[level]);
    }
  });

  test("a push waits for quiet hours to end, or to be given up", async () => {
    const { services, ana, prefer, oweTurn, whisper, drain } = await open();
    await prefer(ana, { quiet: { from: 11, until: 14 } });
    await oweTurn();
    expect((await drain()).bodies).toEqual([]);
    services.advance(2 * HOUR);
    expect((await drain()).bodies).toEqual([TURN]);

    await prefer(ana, { quiet: { from: 14, until: 20 } });
    await whisper(ana, "Psst.");
    services.advance(HOUR);
    expect((await drain()).bodies).toEqual([]);
    await prefer(ana, { quiet: null });
    expect((await drain()).bodies).toEqual(["A whisper for you"]);
  });

  test("a worker that knows only mail finds only mail", async () => {
    const { db, services, oweTurn } = await open();
    await oweTurn();
    expect(await leaseNextLane(db, services.now())).toMatchObject([{ intent: { kind: "turn" } }]);
    expect(await leaseNextLane(db, services.now())).toEqual([]);
  });
});

describe("a push service in trouble", () => {
  test("one that is busy is tried again when it says, for two days", async () => {
    const { services, push, ana, oweTurn, whisper, drain } = await open();
    push.refuse(429, { "Retry-After": "600" });
    await oweTurn();
    expect(await drain()).toMatchObject({ bodies: [], subjects: [TURN_MAIL] });
    push.accept();
    services.advance(9 * MINUTE);
    expect((await drain()).bodies).toEqual([]);
    services.advance(MINUTE);
    expect((await drain()).bodies).toEqual([TURN]);

    await whisper(ana, "Psst.");
    services.advance(2 * DAY + MINUTE);
    expect((await drain()).bodies).toEqual([]);
  });

  test("one that hangs holds up no mail, and is waited for once in a drain", async () => {
    const { services, push, phone, oweTurn, drain, transport } = await open();
    push.hang();
    await oweTurn();
    expect((await drain(20)).subjects).toEqual([TURN_MAIL]);
    const impatient = transport(20);
    await sendTestPush(services, phone, impatient);
    push.accept();
    expect(await sendTestPush(services, phone, impatient)).toMatchObject({ code: "unavailable" });
    services.advance(MINUTE);
    expect((await drain()).bodies).toEqual([TURN]);
  });

  test.each([
    [410, 0],
    [404, 0],
    [403, 1],
    [307, 1],
  ])("after %i there is no second request, and %i device", async (status, devices) => {
    const { db, services, push, phone, oweTurn, drain } = await open();
    const before = push.requests();
    push.refuse(status, { Location: "/elsewhere" });
    await oweTurn();
    await drain();
    services.advance(HOUR);
    await drain();
    expect(push.requests() - before).toBe(1);
    const kept = db.selectFrom("pushDevices").select("id");
    expect(await kept.where("sessionToken", "=", phone.sessionToken).execute()).toHaveLength(
      devices,
    );
  });
});

describe("push first", () => {
  async function openPushFirst() {
    const office = await open();
    await savePushFirst(office.services, office.ana.userId, true);
    return office;
  }

  test("mail comes after four hours, if the turn is still open", async () => {
    const { services, oweTurn, drain } = await openPushFirst();
    await oweTurn();
    expect(await drain()).toMatchObject({ bodies: [TURN], subjects: [] });
    services.advance(4 * HOUR - MINUTE);
    expect((await drain()).subjects).toEqual([]);
    services.advance(MINUTE);
    expect(await drain()).toMatchObject({ bodies: [], subjects: [TURN_MAIL] });
  });

  test("no mail comes for a turn taken or a whisper read, but one does for a post unread", async () => {
    const { services, ana, oweTurn, whisper, mention, drain } = await openPushFirst();
    await oweTurn();
    const entryId = await whisper(ana, "Psst.");
    expect((await drain()).subjects).toEqual([]);
    await markRead(services.db, await ana.reader(), [entryId]);
    await ana.do(writePost, { body: "I go down." });
    await mention(ana, "Look.");
    expect((await drain()).subjects).toEqual([]);
    services.advance(4 * HOUR);
    expect((await drain()).subjects).toEqual(["Gil writes to you"]);
  });

  test.each([503, 410, 403])("mail comes at once if the push gets %i", async (status) => {
    const { push, oweTurn, drain } = await openPushFirst();
    push.refuse(status);
    await oweTurn();
    expect((await drain()).subjects).toEqual([TURN_MAIL]);
  });

  test("after quiet hours the push still goes first, and giving up the choice frees the mail", async () => {
    const { services, ana, prefer, oweTurn, drain } = await openPushFirst();
    await prefer(ana, { quiet: { from: 11, until: 14 } });
    await oweTurn();
    await drain();
    services.advance(3 * HOUR);
    expect(await drain()).toMatchObject({ bodies: [TURN], subjects: [] });
    await savePushFirst(services, ana.userId, false);
    expect(await drain()).toMatchObject({ bodies: [], subjects: [TURN_MAIL] });
  });

  test("a pushed reminder is no warning: only its mail is", async () => {
    const { services, smtp, ana, remind, turnOf, drain } = await openPushFirst();
    smtp.refuse(535);
    await remind(ana);
    expect((await drain()).pushes).toHaveLength(1);
    expect((await turnOf(ana)).warnedAt).toBeNull();
    smtp.accept();
    services.advance(MINUTE);
    expect((await drain()).subjects).toEqual([`still ${TURN_MAIL}`]);
    expect((await turnOf(ana)).warnedAt).toEqual(services.now());
  });
});

describe("a device", () => {
  type Office = Awaited<ReturnType<typeof open>>;
  const sessionOf = ({ db, phone }: Office) => ({
    deleting: db.deleteFrom("Session").where("sessionToken", "=", phone.sessionToken),
    updating: db.updateTable("Session").where("sessionToken", "=", phone.sessionToken),
  });

  test.each<[string, (office: Office) => Promise<unknown>]>([
    ["it is turned off", ({ services, phone }) => unsubscribe(services, phone)],
    ["it is signed out", (office) => sessionOf(office).deleting.execute()],
    [
      "its session runs out",
      (office) => sessionOf(office).updating.set({ expires: office.services.now() }).execute(),
    ],
    ["its account is deleted", ({ services, ana }) => deleteAccount(services, ana.userId)],
    [
      "someone else turns it on",
      async ({ services, push, bo, phone }) =>
        must(
          await subscribe(services, await addDevice(services, push, bo, "Bo"), phone.subscription),
        ),
    ],
  ])("gets nothing more once %s", async (_, end) => {
    const office = await open();
    await office.oweTurn();
    await end(office);
    expect((await office.drain()).pushes.filter(({ to }) => to === "Ana's phone")).toEqual([]);
  });

  test("gets no push that was still being retried when its player was removed", async () => {
    const { services, push, gm, ana, whisper, drain } = await open();
    push.refuse(503);
    await whisper(ana, "Psst.");
    expect((await drain()).subjects).toHaveLength(1);
    push.accept();
    await gm.do(removeMember, { seatId: ana.seatId });
    services.advance(HOUR);
    expect((await drain()).pushes).toEqual([]);
  });

  test("is tested at once, and told what the push service said", async () => {
    const { services, push, phone, transport } = await open();
    const send = () => sendTestPush(services, phone, transport());
    must(await send());
    expect(push.received.at(-1)!.notice.body).toBe("Notifications work on this device.");
    push.refuse(403);
    expect(await send()).toMatchObject({ message: expect.stringContaining("answered 403") });
    push.refuse(410);
    expect(await send()).toMatchObject({ message: expect.stringContaining("Turn them on again") });
    expect(await send()).toMatchObject({ message: expect.stringContaining("are off") });
  });

  test("is in its owner's download, without its address or keys", async () => {
    const { services, ana, phone } = await open();
    await savePushFirst(services, ana.userId, true);
    const text = await downloadOwnData(services, ana.userId).text();
    expect(JSON.parse(text)).toMatchObject({
      account: { pushFirst: true },
      notifiedDevices: [{ pushService: "fcm.googleapis.com" }],
    });
    const { endpoint, keys } = phone.subscription;
    for (const secret of [endpoint, keys.auth]) expect(text).not.toContain(secret);
  });
});
