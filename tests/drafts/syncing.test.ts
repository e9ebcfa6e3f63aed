import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createDraftStore } from "@/components/seat/draft-store/store";
import { othersOf } from "@/components/seat/draft-store/versions";
import { deleteAccount } from "@/lib/accounts/delete-account";
import { saveReplyAsDraft } from "@/lib/mail/replies/save-as-draft";
import { readDrafts, saveDraft } from "@/lib/timeline/drafts";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { must, testServices } from "../support/services";

const db = await testDatabase();
const services = testServices(db);
const { ana, gameId } = await newGame(services);

type Line = "up" | "down" | "loses answers" | "signed out";
let line: Line;
let requests: Promise<unknown>[];
let stops: (() => void)[];
let events: EventTarget;
let key: string;

const onServer = () => readDrafts(db, ana.userId, gameId);

async function serve(init?: RequestInit) {
  if (line === "down") throw new TypeError("Failed to fetch");
  if (line === "signed out") return new Response(null, { status: 401 });
  const answer = init
    ? must(await saveDraft(db, ana.caller, JSON.parse(String(init.body)), services.now()))
    : await onServer();
  if (line === "loses answers") throw new TypeError("Failed to fetch");
  return { ok: true, status: 200, json: async () => answer };
}

beforeEach(() => {
  [line, requests, stops, events] = ["up", [], [], new EventTarget()];
  key = crypto.randomUUID();
  const methods = {
    setItem(this: Record<string, string>, name: string, value: string) {
      this[name] = value;
    },
    removeItem(this: object, name: string) {
      Reflect.deleteProperty(this, name);
    },
  };
  vi.stubGlobal("localStorage", Object.create(methods));
  vi.stubGlobal("document", events);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("fetch", (_url: string, init?: RequestInit) => {
    const request = serve(init);
    requests.push(request);
    return request;
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
});

afterEach(async () => {
  for (const stop of stops) stop();
  await Promise.allSettled(requests);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Waits for every request, and for those that their answers set off. */
async function answered() {
  for (let count = -1; count < requests.length;) {
    count = requests.length;
    await Promise.allSettled(requests);
    await new Promise(setImmediate);
  }
}

/** Runs all timers, several times over. Never during a request, whose query has a timer too. */
async function settle() {
  for (let round = 0; round < 4; round++) {
    await answered();
    vi.runOnlyPendingTimers();
  }
  await answered();
}

/** Loads the page in a browser. Each browser's storage has a prefix of its own. */
async function load(browser: string) {
  const store = createDraftStore(`${browser}:`, "/drafts");
  const close = store.connect();
  stops.push(close);
  store.merge(await onServer());
  return {
    ...store,
    close,
    text: () => store.read(key),
    type: (it: string) => store.write(key, it),
  };
}

test("a draft reaches another device, and leaves it again once it is posted", async () => {
  const desk = await load("desk");
  desk.type("She waits.");
  expect(desk.isSaved(key)).toBe(false);
  await settle();
  expect(desk.isSaved(key)).toBe(true);
  const phone = await load("phone");
  expect(phone.text()).toBe("She waits.");

  phone.type("");
  await settle();
  events.dispatchEvent(new Event("visibilitychange"));
  await settle();
  expect(desk.text()).toBe("");
  expect(Object.keys(localStorage).filter((name) => name.includes(key))).toEqual([]);
});

test.each(["down", "signed out"] as const)(
  "text typed while %s survives a reload",
  async (state) => {
    line = state;
    const before = await load("desk");
    before.type("She waits.");
    await settle();
    before.close();
    await settle();
    expect((await onServer())[key]).toBeUndefined();

    line = "up";
    expect((await load("desk")).text()).toBe("She waits.");
    await settle();
    expect((await onServer())[key]?.body).toBe("She waits.");
  },
);

test("a failed save is tried again without another keystroke", async () => {
  line = "down";
  (await load("desk")).type("She waits.");
  await settle();
  line = "up";
  await settle();
  expect((await onServer())[key]?.body).toBe("She waits.");
});

test("a tab left open doesn't save over what another device wrote", async () => {
  const [desk, phone] = [await load("desk"), await load("phone")];
  phone.type("Written on the bus.");
  await settle();
  desk.type("Written at home.");
  await settle();
  const versions = [key, ...othersOf(desk, key)];
  const saved = await onServer();
  expect(versions.map(desk.read)).toEqual(["Written at home.", "Written on the bus."]);
  expect(versions.map((it) => saved[it]?.body)).toEqual(versions.map(desk.read));
});

test("posting here doesn't erase a new draft from elsewhere, or from a reply by mail", async () => {
  key = `${ana.seatId}:story`;
  const desk = await load("desk");
  desk.type("Posted.");
  await settle();
  await ana.do(saveReplyAsDraft, { text: "By mail.", channel: "story", reason: "A test." });
  desk.type("");
  await settle();
  expect(desk.text()).toContain("By mail.");
});

test("a save whose answer was lost is not taken for another device's words", async () => {
  const desk = await load("desk");
  line = "loses answers";
  desk.type("She wiats.");
  await settle();
  desk.type("She waits.");
  line = "up";
  await settle();
  expect([desk.text(), (await onServer())[key]?.body]).toEqual(["She waits.", "She waits."]);

  line = "loses answers";
  desk.type("She waits, and is posted.");
  await settle();
  desk.type("");
  line = "up";
  await settle();
  expect([desk.text(), (await onServer())[key]?.body]).toEqual(["", ""]);
});

test("one damaged item in storage costs no other, and no storage at all costs nothing", async () => {
  localStorage.setItem("desk:broken", "{");
  localStorage.setItem(`desk:${key}`, JSON.stringify({ body: "Kept.", savedAt: 0, isDirty: true }));
  expect((await load("desk")).text()).toBe("Kept.");
  await settle();

  vi.stubGlobal("localStorage", undefined);
  const locked = await load("locked");
  locked.type("Kept. And more.");
  await settle();
  expect((await onServer())[key]?.body).toBe("Kept. And more.");
});

test("another tab's typing, and its posting, show in this one", async () => {
  const tab = await load("desk");
  const otherTab = (newValue: string | null) =>
    events.dispatchEvent(Object.assign(new Event("storage"), { key: `desk:${key}`, newValue }));
  otherTab(JSON.stringify({ body: "Typed there.", savedAt: 0, isDirty: false }));
  expect(tab.text()).toBe("Typed there.");
  otherTab(null);
  expect(tab.text()).toBe("");
});

test("notes are the person's alone, and go with their account", async () => {
  const { gm, bo, gameId } = await newGame(services);
  must(await saveDraft(db, bo.caller, { key: "notes", body: "Trust nobody." }, services.now()));
  expect(await readDrafts(db, bo.userId, gameId)).toMatchObject({
    notes: { body: "Trust nobody." },
  });
  expect(await readDrafts(db, gm.userId, gameId)).toEqual({});
  must(await deleteAccount(services, bo.userId));
  expect(
    await db.selectFrom("drafts").select("key").where("gameId", "=", gameId).execute(),
  ).toEqual([]);
});
