import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeText } from "@/components/seat/draft-store/merge-text";
import { discard, othersOf, swap } from "@/components/seat/draft-store/versions";
import { saveReplyAsDraft } from "@/lib/mail/replies/save-as-draft";
import type { Aim } from "@/lib/timeline/draft-record";
import { testDatabase } from "../support/database";
import { newGame } from "../support/game";
import { testServices } from "../support/services";
import { device, stubBrowser } from "./devices";

const db = await testDatabase();
const services = testServices(db);
const { ana, gameId } = await newGame(services);

stubBrowser();

test.each([
  ["a b c", "A b c", "a b c d", "A b c d"],
  ["a b c d e", "A b c d E", "a b C d e", "A b C d E"],
  ["a\nb\nc", "a\nc", "a\nb\nc\nd", "a\nc\nd"],
  ["a b c", "A b c", "A b c d", "A b c d"],
  ["a b", "a b c", "a b d", null],
  ["a b c", "a X c", "a Y c", null],
  ["a b c d", "a d", "a b X c d", null],
  ["", "a", "b", null],
])("%j edited to %j and to %j gives %j", (base, ours, theirs, merged) => {
  expect([mergeText(base, ours, theirs), mergeText(base, theirs, ours)]).toEqual([merged, merged]);
});

test("an edit merged with no edit is itself", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), size: "medium" });
  const property = fc.property(
    text,
    text,
    (base, edited) => mergeText(base, edited, base) === edited,
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

/** Two devices start from one draft, and each changes it before it hears from the other. */
async function diverge(name: string, base: string, edits: [string, Aim?][], aim?: Aim) {
  await db.deleteFrom("drafts").where("gameId", "=", gameId).execute();
  const devices = [device(services, ana), device(services, ana)] as const;
  const key = devices[0].key(name);
  devices[0].drafts.write(key, base, aim);
  for (const it of devices) await it.sync();
  devices.forEach((it, at) => {
    it.type(name, edits[at]![0]);
    it.drafts.steer(key, edits[at]![1] ?? {});
  });
  for (const it of [...devices, ...devices]) await it.sync();
  const versions = () =>
    devices.map(({ drafts }) => [key, ...othersOf(drafts, key)].map((it) => drafts.read(it)));
  return { devices, key, versions };
}

test("notes edited in different places on two devices become one text", async () => {
  const { versions } = await diverge("notes", "Bo lies.\nCy hides.", [
    ["Bo lies badly.\nCy hides."],
    ["Bo lies.\nCy hides.\nAsk Gil."],
  ]);
  expect(versions()).toEqual(Array(2).fill(["Bo lies badly.\nCy hides.\nAsk Gil."]));
});

test("edits in the same place are a choice on both devices, until one chooses", async () => {
  const { devices, key, versions } = await diverge("story", "She waits.", [
    ["She runs."],
    ["She hides."],
  ]);
  expect(versions()).toEqual(Array(2).fill(["She hides.", "She runs."]));
  const [desk, phone] = devices;
  const refusal = await desk.send("writePost", (take) => ({ body: take("story") }));
  expect(refusal).toMatchObject({ message: "There are two versions. Choose one first." });
  const [other] = othersOf(desk.drafts, key);
  swap(desk.drafts, key, other!);
  discard(desk.drafts, other!);
  await desk.sync();
  await phone.sync();
  expect(versions()).toEqual(Array(2).fill(["She runs."]));
});

test("a merged whisper goes only to those whom both devices had chosen", async () => {
  const edits: [string, Aim?][] = [
    ["Hush. Come."],
    ["Hush.", { listeners: ["bo", "cy"], voice: "narrator" }],
  ];
  const { devices, key } = await diverge("whisper", "Hush.", edits, { listeners: ["bo"] });
  expect(devices[1].drafts.get(key)).toMatchObject({
    body: "Hush. Come.",
    aim: { listeners: ["bo"], voice: "narrator" },
  });
});

test("a mailed reply to a whisper doesn't inherit the listeners of the whisper that it joins", async () => {
  const { devices, key } = await diverge("whisper", "Cy?", [["Cy?"], ["Cy?"]], {
    listeners: ["cy"],
  });
  await ana.do(saveReplyAsDraft, {
    text: "For Bo.",
    channel: "story",
    reason: "",
    answersWhisper: true,
  });
  await devices[0].sync();
  expect(devices[0].drafts.get(key)).toMatchObject({ body: "Cy?\n\nFor Bo." });
  expect(devices[0].drafts.get(key).aim).toEqual({});
});
