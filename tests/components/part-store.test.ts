import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  digestsOf,
  patched,
  patchFor,
  type Part,
  type Showing,
  type Update,
} from "@/components/seat/parts/patch";
import {
  carryOver,
  createPartStore,
  PATIENCE_MS,
  type Snapshot,
} from "@/components/seat/parts/store";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const parts = (names: string): Part[] =>
  names.split(" ").map((name) => [name, name.padEnd(8, "-"), name]);

function pageOf(names: string, pulse = 1, seatId = "ana"): Snapshot {
  const place = { channel: "story" as const, kept: [] };
  return { gameId: "game", seatId, build: "1", pulse, place, parts: parts(names) };
}

/** A store whose requests wait until the test answers them. */
function openPage(names: string) {
  const requests: { showing: Showing; answer(names: string, more?: Partial<Update>): void }[] = [];
  const request = (showing: Showing) =>
    new Promise<Update>((resolve) => {
      const answer = (now: string, more = {}) =>
        resolve({ patch: patchFor(showing.held, parts(now)), pulse: 2, build: "1", ...more });
      requests.push({ showing, answer });
    });
  const shown: string[] = [];
  const [overtake, reload] = [vi.fn(), vi.fn()];
  const drawn = pageOf(names);
  const store = createPartStore(drawn, drawn, {
    read: async ({ showing }) => ({ ok: true, value: await request(showing) }),
    actAndRead: async (_sent, showing) => ({
      answer: { ok: true, value: null },
      update: await request(showing),
    }),
    onUpdate: (_drawn, now) => shown.push(now.parts.map(([name]) => name).join(" ")),
    overtake,
    reload,
    isFromOldBuild: () => false,
  });
  const send = () => store.send({ gameId: "", seatId: "", command: "", request: { key: "" } });
  return { store, send, requests, shown, overtake, reload };
}

const settle = () => vi.advanceTimersByTimeAsync(0);

test("a patch turns any list into any other, and carries only what is new", () => {
  const list = fc.array(fc.integer({ min: 0, max: 12 }), { minLength: 1 });
  fc.assert(
    fc.property(list, list, (from, to) => {
      const [held, now] = [parts(from.join(" ")), parts(to.join(" "))];
      const patch = patchFor(digestsOf(held), now);
      expect(patched(held, patch)).toEqual(now);
      expect(patch.filter((item) => item.length === 3)).toEqual(
        now.filter(([name]) => !from.includes(Number(name))),
      );
    }),
  );
  expect(patchFor(digestsOf(parts("a x b x")), parts("a x b x c"))).toEqual([
    [0, 4],
    ...parts("c"),
  ]);
});

test("folds that open together share a request, and a closed one isn't asked for", async () => {
  const { store, requests } = openPage("a");
  const close = store.want({ part: "mats", of: "" });
  void store.update();
  store.want({ part: "mat", of: "bo" });
  void store.update();
  await settle();
  requests[0]!.answer("a");
  close();
  void store.update();
  await settle();
  expect(requests.map(({ showing }) => showing.wanted.map(({ part }) => part))).toEqual([
    ["mats", "mat"],
    ["mat"],
  ]);
});

test("a command overtakes a hung read, whose late answer undoes nothing", async () => {
  const { store, send, requests, shown, overtake } = openPage("a");
  void store.update();
  await settle();
  const sending = send();
  await vi.advanceTimersByTimeAsync(PATIENCE_MS.command);
  expect(overtake).toHaveBeenCalledOnce();
  requests[1]!.answer("a b mine");
  await sending;
  requests[0]!.answer("a b");
  await settle();
  expect(shown).toEqual(["a b mine"]);
});

test("a read that is never answered fails, and the next one goes ahead", async () => {
  const { store, requests, shown } = openPage("a");
  const first = store.update();
  await vi.advanceTimersByTimeAsync(PATIENCE_MS.read);
  expect(await first).toMatchObject({ code: "unavailable" });
  const second = store.update();
  await settle();
  requests[1]!.answer("a b");
  expect([await second, shown]).toEqual([null, ["a b"]]);
});

test("a poll fetches nothing while a command's answer is on its way, or has brought it", async () => {
  const { store, send, requests } = openPage("a");
  const sending = send();
  store.catchUp(2);
  requests[0]!.answer("a mine");
  await sending;
  store.catchUp(2);
  await settle();
  expect(requests).toHaveLength(1);
  store.catchUp(3);
  await settle();
  expect(requests).toHaveLength(2);
});

test("an answer for a page that has been replaced is dropped, and asked for again", async () => {
  const { store, send, requests, shown } = openPage("story");
  void send();
  const talk = pageOf("talk");
  store.show(talk, talk);
  requests[0]!.answer("story mine");
  await settle();
  requests[1]!.answer("talk count");
  await settle();
  expect(shown).toEqual(["talk count"]);
});

test("another build's parts are never shown", async () => {
  const { send, requests, shown, reload } = openPage("a");
  const sending = send();
  requests[0]!.answer("b", { build: "2" });
  expect(await sending).toMatchObject({ ok: true });
  expect([shown, reload.mock.calls.length]).toEqual([[], 1]);
});

test("open folds outlast a redrawn page, but not a change of seat", () => {
  const before = pageOf("a @mats:");
  expect(carryOver(pageOf("b"), before).parts).toEqual(parts("b @mats:"));
  expect(carryOver(pageOf("b", 1, "bo"), before).parts).toEqual(parts("b"));
});
